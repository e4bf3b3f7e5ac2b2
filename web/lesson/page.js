// A lesson: its worked example, then its exercises. Nothing moves on until the player asks.
//
// The address keeps her place: `#/lesson/rook/0/2` in the example, `#/lesson/rook/3/b2b7` in an
// exercise, with the steps that stood.

import { BoardPage } from "../board/board-page.js";
import { showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { api } from "../transport/api.js";
import { h, useEffect, useRef, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { exampleProps } from "./example.js";
import { exerciseProps, Unavailable, usePractice } from "./exercise.js";
import { Finish } from "./finish.js";
import { useKeyboardFocus } from "./focus.js";
import { Note } from "./note.js";
import { Dots, Emblem, Steps } from "./panel.js";

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [id, number, detail = ""] }) {
  const { profile } = useSession();
  const path = { id: profile.id, lesson: id };
  const { data, error } = useLoad(
    (signal) => api("GET /api/profiles/{id}/lessons/{lesson}", { path, signal }),
    [profile.id, id],
  );
  if (data)
    return h(Lesson, { key: profile.id, lesson: data, path, first: Number(number), detail });
  return error ? h(Unavailable, { title: t("lesson-title"), error }) : null;
}

/**
 * @param {object} props
 * @param {import("../wire.js").LessonView} props.lesson
 * @param {{id: string, lesson: string}} props.path
 * @param {number} props.first the exercise that the address names
 * @param {string} props.detail the place in it, or in the example
 */
function Lesson({ lesson, path, first, detail }) {
  const { practice, shown, error } = usePractice(false);
  const startsInExercise = first - 1 in lesson.stars;
  // Null once the example has been left.
  const [step, setStep] = useState(
    startsInExercise ? null : Number(detail) in lesson.example ? Number(detail) : 0,
  );
  const [finished, setFinished] = useState(/** @type {typeof lesson | null} */ (null));
  const best = useRef([...lesson.stars]);
  const [stars, current] = [best.current, Number(shown?.id ?? 0)];
  if (shown?.view.stars) stars[current - 1] = Math.max(stars[current - 1], shown.view.stars);
  const number = step === null ? current : 0;
  const title = t(`lesson-${lesson.id}`);

  /** @param {number} number @param {string[]} [steps] */
  function open(number, steps) {
    /** @type {import("./practice.js").Send} */
    const send = (body) =>
      api("POST /api/profiles/{id}/lessons/{lesson}/{number}", { path: { ...path, number }, body });
    return practice.open(String(number), send, steps);
  }

  useEffect(() => {
    if (startsInExercise) open(first, detail.split(",").filter(Boolean));
  }, []);
  // The example stays up until an exercise is ready to take its place.
  useEffect(() => {
    if (shown) setStep(null);
  }, [shown?.view]);
  const place = step === null ? shown && [current, shown.steps.join()] : step > 0 && [0, step];
  const address = ["#/lesson", lesson.id, ...(place || [])].join("/").replace(/\/$/, "");
  useEffect(() => {
    const isHere = `${location.hash}/`.startsWith(`#/lesson/${lesson.id}/`);
    if (isHere && (shown || step !== null)) history.replaceState(history.state, "", address);
  }, [address]);
  useKeyboardFocus(step === null ? `${current} ${shown?.phase}` : `${step}`);

  const unsolved = stars.indexOf(0) + 1;
  function onNext() {
    const next = current < stars.length ? current + 1 : unsolved;
    if (next) return open(next);
    return api("GET /api/profiles/{id}/lessons/{lesson}", { path }).then(setFinished, showError);
  }
  // "Explain" leaves the exercise as it stands.
  const onBegin = () => (shown ? setStep(null) : open(unsolved || 1));

  if (error) return h(Unavailable, { title, error });
  const props =
    step === null
      ? shown && exerciseProps(practice, shown, { onNext, onExplain: () => setStep(0) })
      : exampleProps(lesson.example, step, { onStep: setStep, onBegin });
  if (!props) return null;
  return [
    h(
      BoardPage,
      { title, ...props },
      h(Steps, { stars, number, onOpen: open }),
      step === null
        ? shown && h(Note, { shown, graded: true })
        : h(Dots, { step, count: lesson.example.length }),
      h(Emblem, { piece: lesson.piece }),
    ),
    finished && h(Finish, { lesson: finished, onClose: () => setFinished(null) }),
  ];
}
