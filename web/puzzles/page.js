// Puzzles at the player's level, with her own mistakes among them when they are due.

import { BoardPage } from "../board/board-page.js";
import { useSolver } from "../coach/solver.js";
import { useViewFrom } from "../coach/view.js";
import { explainError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { usePlace } from "../shell/place.js";
import { useSession } from "../shell/session.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useEffect, useMemo, useRef, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { FirstLesson } from "./first-lesson.js";
import { Standing } from "./standing.js";
import { ThemeDialog, ThemeList } from "./themes.js";
import { titleOf, wishIn } from "./wish.js";

/**
 * @typedef {import("../wire.js").NextPuzzle} NextPuzzle
 * @typedef {import("./wish.js").Wish} Wish
 */

const EMPTY_BOARD = { fen: "8/8/8/8/8/8/8/8" };

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ query }) {
  const { profile } = useSession();
  const wish = wishIn(query);
  const [place, keepPlace] = usePlace("puzzle");
  const [round, setRound] = useState({
    after: /** @type {NextPuzzle | undefined} */ (undefined),
    id: place,
  });
  const [choosing, setChoosing] = useState(false);
  const collected = useMemo(() => collectMistakes(profile.id), [profile.id]);
  const { data, error, reload } = useLoad(
    async (signal) => {
      if (wish.choice === "mistakes") await collected;
      const next = await nextPuzzle(wish, round, signal);
      if (!signal.aborted) keepPlace(next.firstLesson ? null : next.id);
      return next;
    },
    [round, profile.id],
  );
  // The last puzzle stays until the next has come, so that nothing flickers.
  const last = useRef(data);
  last.current = data ?? last.current;
  const puzzle = last.current;

  const [earned, setEarned] = useState({ by: puzzle, level: 0 });
  const turn = puzzle?.firstLesson ? null : puzzle?.turn;
  const solver = useSolver(turn, ({ level }) => setEarned({ by: puzzle, level }));
  const view = useViewFrom(turn?.turn ?? "silver");
  const menu = useLoad((signal) => api("GET /api/puzzles", { signal }), [profile.id]);
  // Whatever the coach says follows a try or a hint, which may have counted.
  const said = JSON.stringify(solver?.saying.phrases);
  useEffect(() => void (solver && !solver.untouched && menu.reload()), [said]);

  const kind = wish.choice === "mistakes" ? "mistakes" : "puzzles";
  const task = wish.today ? menu.data?.today.find(({ work }) => work.kind === kind) : undefined;
  const finished = !!task && task.done >= task.total;
  const themes = { wish, menu: menu.data };
  if (puzzle?.firstLesson) return h(FirstLesson, { lesson: puzzle.firstLesson, ...themes });

  /** @returns {import("../board/coach.js").Saying | null} */
  function saying() {
    if (error) return { ...explainError(error), tone: "danger" };
    if (!solver || !puzzle) return { phrases: [{ id: "puzzle-looking" }] };
    const phrases = [...solver.saying.phrases];
    if (solver.untouched) phrases.unshift(...originOf(puzzle, wish));
    if (solver.solved && earned.by === puzzle && earned.level > puzzle.standing.level)
      phrases.push({ id: "puzzle-level-up", args: { level: earned.level } });
    return { ...solver.saying, phrases };
  }

  const next = () => setRound({ after: puzzle, id: null });
  const onward = !solver?.solved
    ? { icon: "forward", label: t("puzzle-skip"), onClick: next }
    : finished
      ? { icon: "check", label: t("puzzle-finished"), kind: "primary", href: "#/" }
      : { icon: "forward", label: t("puzzle-next"), kind: "primary", onClick: next };
  const choose = { icon: "list", label: t("puzzle-choose"), kind: "puzzle-choose" };
  const actions = [
    { key: "themes", ...choose, onClick: () => setChoosing(true) },
    !error && turn && solver && (solver.solved ? studyAction(turn.fen) : solver.button),
    error
      ? { key: "onward", icon: "retry", label: t("shell-retry"), kind: "primary", onClick: reload }
      : { key: "onward", ...onward },
  ];
  const standing = menu.data?.standing ?? puzzle?.standing;
  return [
    h(
      BoardPage,
      {
        title: titleOf(wish),
        board: { ...(solver?.board ?? EMPTY_BOARD), ...view },
        explanation: saying(),
        actions: actions.map((action) => action && h(Button, action)),
      },
      standing && h(Standing, { standing, task }),
      h("div", { class: "puzzle-panel-themes" }, h(ThemeList, themes)),
    ),
    h("p", { class: "visually-hidden puzzle-news", role: "status" }, solver?.news),
    choosing && h(ThemeDialog, { ...themes, onClose: () => setChoosing(false) }),
  ];
}

/** @param {string} fen */
function studyAction(fen) {
  const href = `#/view?${new URLSearchParams({ fen })}`;
  return { key: "study", icon: "search", label: t("puzzle-study"), href };
}

/**
 * Has the latest games searched for mistakes. The puzzles go on without them if that fails.
 * @param {string} id
 */
function collectMistakes(id) {
  return api("POST /api/profiles/{id}/mistakes", { path: { id } }).catch(() => {});
}

/**
 * Among other puzzles, a mistake comes every second time at most.
 * @param {Wish} wish
 * @param {{after?: NextPuzzle, id: string | null}} round
 * @param {AbortSignal} signal
 */
function nextPuzzle({ choice, theme, skill, today }, { after, id }, signal) {
  const wasMistake = !!after && !after.theme;
  const mistakes = choice === "mistakes" || (choice === "any" && !today && !wasMistake);
  const skip = wasMistake ? after.turn.fen : undefined;
  const query = { theme, skill, all: choice === "all", mistakes, skip, id: id ?? undefined };
  return api("GET /api/puzzles/next", { query, signal });
}

/** @param {NextPuzzle} puzzle @param {Wish} wish @returns {import("../words/words.js").Phrase[]} */
function originOf({ theme, mistakesDue }, { choice }) {
  if (!theme) return [{ id: "puzzle-from-your-game" }];
  if (choice !== "mistakes") return [];
  return [{ id: mistakesDue === 0 ? "puzzle-none-due" : "puzzle-last-passed" }];
}
