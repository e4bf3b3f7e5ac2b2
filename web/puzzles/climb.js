// The climb: ever harder puzzles until the third miss, with a clock or with none.

import { Icon } from "../art/icon.js";
import { BoardPage } from "../board/board-page.js";
import { useSolver } from "../coach/solver.js";
import { useViewFrom } from "../coach/view.js";
import { Failure, showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useEffect, useMemo, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @typedef {import("../wire.js").ClimbView} Climb */

/** Against the clock, a solved puzzle stays only long enough to be seen. */
const GLIMPSE_MS = 700;

export function Page() {
  const { profile } = useSession();
  const { data, error, reload } = useLoad(
    (signal) => api("POST /api/puzzles/climb", { body: {}, signal }),
    [profile.id],
  );
  const [later, setLater] = useState(/** @type {Climb | null} */ (null));
  /** @param {import("../wire.js").ClimbRequest} body */
  const ask = (body = {}) => api("POST /api/puzzles/climb", { body }).then(setLater, showError);
  const stop = () => ask({ stop: true });
  const climb = later ?? data;
  if (climb?.turn) return h(Climbing, { climb, turn: climb.turn, goOn: () => ask(), stop });
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("climb-title")),
    !!error && h(Failure, { error, retry: reload }),
    climb && h(Start, { climb, ended: !!later, ask }),
  );
}

/** @param {{climb: Climb, ended: boolean, ask: (body: import("../wire.js").ClimbRequest) => unknown}} props */
function Start({ climb, ended, ask }) {
  /** @param {boolean} timed @param {number} best */
  const start = (timed, best) =>
    h(
      "button",
      {
        type: "button",
        class: timed ? "button large" : "button primary large",
        onClick: () => ask({ begin: true, timed, all: !climb.hasThemes }),
      },
      h(Icon, { name: timed ? "clock" : "play" }),
      h(
        "span",
        null,
        t(timed ? "climb-timed" : "climb-untimed"),
        h("small", null, t("climb-best", { best })),
      ),
    );
  return h(
    "div",
    { class: "card stack" },
    ended &&
      h(
        "p",
        { class: "climb-result", role: "status" },
        h("strong", null, climb.score),
        t("climb-result", { count: climb.score }),
      ),
    h(
      "p",
      { class: "puzzle-word" },
      h("img", { src: "themes/fellowship/coach.svg", alt: "" }),
      ended && climb.millisLeft === 0 && climb.lives > 0 && `${t("climb-time-up")} `,
      t(!ended ? "climb-rules" : climb.record ? "climb-record" : "climb-again"),
    ),
    !climb.hasThemes && h("p", { class: "soft" }, t("climb-untaught")),
    h(
      "div",
      { class: "grid climb-starts" },
      start(false, climb.best),
      start(true, climb.bestTimed),
    ),
    h(Button, { icon: "puzzle", label: t("puzzle-title"), href: "#/puzzles", kind: "quiet" }),
  );
}

/** @param {{climb: Climb, turn: import("../wire.js").PuzzleTurn, goOn: () => unknown, stop: () => unknown}} props */
function Climbing({ climb, turn, goOn, stop }) {
  const solver = useSolver(turn);
  const view = useViewFrom(turn.turn);
  const seconds = useCountdown(climb, goOn);
  const solved = !!solver?.solved;
  const missed = solver?.button.icon === "undo";
  const movesOn = solved && seconds !== null;
  useEffect(() => {
    if (!movesOn) return;
    const timer = setTimeout(goOn, GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, [movesOn]);
  if (!solver) return null;

  const lives = climb.lives - (missed ? 1 : 0);
  const score = climb.score + (solved ? 1 : 0);
  const over = solved || missed;
  // A hint is a miss, which is how a puzzle is given up.
  const giveUp = () => api("POST /api/puzzles/hints", { body: turn.task }).then(goOn, showError);
  const action = over
    ? { icon: "forward", label: t(lives ? "puzzle-next" : "climb-end"), kind: "primary" }
    : { icon: "flag", label: t("climb-give-up") };
  const explanation = missed
    ? { ...solver.saying, phrases: [{ id: "climb-missed" }] }
    : solver.saying;
  return [
    h(
      BoardPage,
      {
        title: t("climb-title"),
        board: { ...solver.board, ...view },
        explanation,
        // A tap that came just too late for a button would land on the next puzzle's.
        actions: !movesOn && [
          lives > 0 &&
            h(Button, { key: "stop", icon: "check", label: t("climb-stop"), onClick: stop }),
          h(Button, { key: "onward", ...action, onClick: over ? goOn : giveUp }),
        ],
      },
      h(
        "div",
        { class: "climb-score parchment" },
        h(
          "strong",
          { role: "img", "aria-label": t("climb-score", { score }) },
          h(Icon, { name: "star", class: "earned" }),
          score,
        ),
        seconds !== null &&
          h(
            "span",
            { role: "timer" },
            `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
          ),
        h(
          "span",
          { class: "climb-lives", role: "img", "aria-label": t("climb-lives", { count: lives }) },
          Array.from({ length: climb.mostLives }, (_, index) =>
            h(Icon, { name: "heart", class: index < lives ? "kept" : "" }),
          ),
        ),
      ),
    ),
    h("p", { class: "visually-hidden puzzle-news", role: "status" }, solver.news),
  ];
}

/** The seconds left; null with no clock. @param {Climb} climb @param {() => unknown} onEnd */
function useCountdown(climb, onEnd) {
  const { millisLeft } = climb;
  const end = useMemo(() => Date.now() + (millisLeft ?? 0), [climb]);
  const [, redraw] = useState({});
  useEffect(() => {
    if (millisLeft === null) return;
    const ticks = setInterval(() => redraw({}), 500);
    const alarm = setTimeout(onEnd, end - Date.now());
    return () => [clearInterval(ticks), clearTimeout(alarm)];
  }, [climb]);
  return millisLeft === null ? null : Math.max(0, Math.ceil((end - Date.now()) / 1000));
}
