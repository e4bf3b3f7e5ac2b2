// A lesson: its introduction, then its exercises. Nothing moves on until the player asks.

import { BoardPage } from "../board/board-page.js";
import { readPlacement, sideOf } from "../board/placement.js";
import { Failure } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { useStore } from "../shell/store.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useEffect, useMemo, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { actionsOf } from "./actions.js";
import { Finish } from "./finish.js";
import { Meeting } from "./meeting.js";
import { Panel } from "./panel.js";
import { Practice } from "./practice.js";

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [id, number] }) {
  const { profile } = useSession();
  const { data, error } = useLoad(
    (signal) =>
      api("GET /api/profiles/{id}/lessons/{lesson}", {
        path: { id: profile.id, lesson: id },
        signal,
      }),
    [profile.id, id],
  );
  if (data) return h(Lesson, { lesson: data, profile: profile.id, first: Number(number) });
  if (!error) return null;
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("journey-title")),
    h(Failure, { error }),
    h(Button, { icon: "map", label: t("lesson-map"), kind: "primary large", href: "#/journey" }),
  );
}

/** @param {{lesson: import("../wire.js").LessonView, profile: string, first: number}} props */
function Lesson({ lesson, profile, first }) {
  const practice = useMemo(() => new Practice(lesson, profile), [lesson]);
  const shown = useStore(practice.store);
  const [finishing, setFinishing] = useState(false);
  const { number, stars } = shown;
  const introduced = shown.view?.introduces;

  useEffect(() => {
    if (first - 1 in lesson.stars) practice.open(first);
    return () => practice.close();
  }, [practice]);
  // So that a reload, or a look at the rulebook, comes back to this exercise.
  useEffect(() => {
    if (number > 0 && location.hash.startsWith(`#/lesson/${lesson.id}`)) {
      history.replaceState(null, "", `#/lesson/${lesson.id}/${number}`);
    }
  }, [number]);

  function goOn() {
    const unsolved = stars.indexOf(0) + 1;
    const next = number < stars.length ? number + 1 : unsolved;
    if (number === 0) practice.open(practice.left || unsolved || 1);
    else if (next) practice.open(next);
    else setFinishing(true);
  }

  return [
    h(
      BoardPage,
      {
        title: t(`lesson-${lesson.id}`),
        board: boardOf(practice, shown),
        explanation: shown.saying,
        actions: actionsOf(practice, shown, goOn),
        overlay: introduced && h(Meeting, { role: introduced }),
      },
      h(Panel, { practice, shown }),
    ),
    finishing && h(Finish, { lesson, stars, onClose: () => setFinishing(false) }),
  ];
}

/**
 * @param {Practice} practice
 * @param {import("./practice.js").Shown} shown
 * @returns {import("../board/board.js").BoardProps}
 */
function boardOf(practice, { scene, view, phase, saying }) {
  const isMoving = phase === "playing" && view?.input === "move";
  /** @param {string} square */
  function onSquare(square) {
    const piece = readPlacement(scene.fen).get(square);
    if (phase === "mistaken") practice.retry();
    else if (view?.input === "tap") practice.take(square);
    else if (isMoving && (!piece || sideOf(piece) !== view.side)) practice.explainMoving();
  }
  const found = scene.found.map((square) => ({ square, tone: "good" }));
  const others = saying.picture?.marks?.filter(({ square }) => !scene.found.includes(square)) ?? [];
  return {
    ...scene,
    tokens: Object.fromEntries(scene.stars.map((square) => [square, "star"])),
    picture: { ...saying.picture, marks: [...found, ...others] },
    bottom: view?.side,
    legal: view?.legal,
    movable: isMoving ? view.side : null,
    onMove: (uci) => practice.take(uci),
    onPick: () => practice.remind(),
    onSquare,
  };
}
