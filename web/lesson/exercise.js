// An exercise on the board page: in a lesson, a captain's challenge or a test.

import { BoardPage } from "../board/board-page.js";
import { readPlacement, sideOf } from "../board/placement.js";
import { Failure } from "../shell/errors.js";
import { usePlace } from "../shell/place.js";
import { useStore } from "../shell/store.js";
import { h, useEffect, useMemo } from "../vendor/preact/index.js";
import { actionsOf, mapButton } from "./actions.js";
import { useKeyboardFocus } from "./focus.js";
import { Meeting } from "./meeting.js";
import { Note } from "./note.js";
import { Practice } from "./practice.js";

/**
 * @typedef {import("./actions.js").Ways} Ways
 * @typedef {import("./practice.js").Shown} Shown
 */

/**
 * Plays one exercise at a time. A new `id` opens the next, with the `send` of that moment.
 * @param {Ways & {id: string, title: string, send: import("./practice.js").Send, strict?: boolean,
 *   keepsPlace?: boolean, children?: import("preact").ComponentChildren}} props `strict` gives one try, and no hint;
 *   `keepsPlace` writes her steps in the address
 */
export function ExercisePlayer({ id, title, send, strict = false, keepsPlace, children, ...ways }) {
  const { practice, shown, error } = usePractice(strict);
  const [kept, keep] = usePlace("steps");
  const resumes = keepsPlace && !shown;
  useEffect(() => void practice.open(id, send, resumes ? kept?.split(",") : []), [id]);
  const isOver = shown?.view.stars || (strict && shown?.phase === "mistaken");
  const steps = shown && (isOver ? "" : shown.steps.join());
  useEffect(() => {
    if (keepsPlace && shown) keep(steps || null);
  }, [steps]);
  useKeyboardFocus(`${shown?.id} ${shown?.phase}`);
  if (!shown) return error ? h(Unavailable, { title, error }) : null;
  // Until the next exercise is here, the last one's "Next" has nothing more to do.
  const onNext = shown.id === id ? ways.onNext : () => {};
  const props = exerciseProps(practice, shown, { ...ways, onNext });
  return h(BoardPage, { title, ...props }, children, h(Note, { shown, graded: !strict }));
}

/** @param {boolean} strict */
export function usePractice(strict) {
  const practice = useMemo(() => new Practice(strict), []);
  useEffect(() => () => practice.close(), []);
  return { practice, shown: useStore(practice.store), error: useStore(practice.failure) };
}

/** @param {{title: string, error: unknown}} props */
export function Unavailable({ title, error }) {
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, title),
    h(Failure, { error }),
    mapButton(),
  );
}

/** What `BoardPage` needs. @param {Practice} practice @param {Shown} shown @param {Ways} ways */
export function exerciseProps(practice, shown, ways) {
  const role = shown.view.introduces;
  return {
    board: boardOf(practice, shown),
    explanation: shown.saying,
    actions: actionsOf(practice, shown, ways),
    overlay: role && h(Meeting, { role }),
  };
}

/**
 * @param {Practice} practice
 * @param {Shown} shown
 * @returns {import("../board/board.js").BoardProps}
 */
function boardOf(practice, { scene, view, phase, saying }) {
  const isMoving = phase === "playing" && view.input === "move";
  /** @param {string} square */
  function onSquare(square) {
    const piece = readPlacement(scene.fen).get(square);
    if (phase === "mistaken") practice.retry();
    else if (view.input === "tap") practice.take(square);
    else if (isMoving && (!piece || sideOf(piece) !== view.side)) practice.explainMoving();
  }
  // An arrow about the end of a line would mislead while the line is still being played.
  const last = view.judged?.scenes.at(-1);
  const isEarly = phase === "watching" || (phase === "mistaken" && last && scene !== last);
  const picture = isEarly ? null : saying.picture;
  const found = scene.found.map((square) => ({ square, tone: "good" }));
  const others = picture?.marks?.filter(({ square }) => !scene.found.includes(square)) ?? [];
  return {
    ...scene,
    tokens: Object.fromEntries(scene.stars.map((square) => [square, "star"])),
    picture: { ...picture, marks: [...found, ...others] },
    bottom: view.side,
    legal: view.legal,
    movable: isMoving ? view.side : null,
    onMove: (uci) => practice.take(uci),
    onPick: () => practice.remind(),
    onSquare,
  };
}
