// Puzzles at the player's level, with her own mistakes among them when they are due.

import { BoardPage } from "../board/board-page.js";
import { useSolver } from "../coach/solver.js";
import { useViewFrom } from "../coach/view.js";
import { explainError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useMemo, useRef, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Standing } from "./standing.js";
import { THEMES, ThemeDialog, ThemeList } from "./themes.js";

/**
 * @typedef {import("../wire.js").NextPuzzle} NextPuzzle
 * @typedef {import("../wire.js").PuzzleStanding} PuzzleStanding
 * @typedef {import("../words/words.js").Phrase} Phrase
 */

const EMPTY_BOARD = { fen: "8/8/8/8/8/8/8/8" };

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ query }) {
  const { profile } = useSession();
  const asked = query.get("theme") ?? "";
  const theme = Object.hasOwn(THEMES, asked) ? asked : "any";
  const [round, setRound] = useState({ after: /** @type {NextPuzzle | undefined} */ (undefined) });
  const [choosing, setChoosing] = useState(false);
  const collected = useMemo(() => collectMistakes(profile.id), [profile.id]);
  const { data, error, reload } = useLoad(
    async (signal) => {
      if (theme === "mistakes") await collected;
      return nextPuzzle(theme, round.after, signal);
    },
    [round, profile.id],
  );
  // The last puzzle stays until the next has come, so that nothing flickers.
  const last = useRef(data);
  last.current = data ?? last.current;
  const puzzle = last.current;

  const [earned, setEarned] = useState(
    /** @type {{by: NextPuzzle | undefined, standing: PuzzleStanding} | null} */ (null),
  );
  const solver = useSolver(puzzle?.turn, (standing) => setEarned({ by: puzzle, standing }));
  const standing = earned && earned.by === puzzle ? earned.standing : puzzle?.standing;
  const view = useViewFrom(puzzle?.turn.turn ?? "silver");

  /** @returns {import("../board/coach.js").Saying | null} */
  function saying() {
    if (error) return { ...explainError(error), tone: "danger" };
    if (!solver || !puzzle) return { phrases: [{ id: "puzzle-looking" }] };
    const { phrases } = solver.saying;
    if (solver.solved && standing && standing.level > puzzle.standing.level) {
      const levelUp = { id: "puzzle-level-up", args: { level: standing.level } };
      return { ...solver.saying, phrases: [...phrases, levelUp] };
    }
    const origin = solver.untouched ? originOf(puzzle, theme) : [];
    return { ...solver.saying, phrases: [...origin, ...phrases] };
  }

  const next = () => setRound({ after: puzzle });
  const onward = solver?.solved
    ? { icon: "forward", label: t("puzzle-next"), kind: "primary", onClick: next }
    : { icon: "forward", label: t("puzzle-skip"), onClick: next };
  const actions = [
    {
      key: "themes",
      icon: "list",
      label: t("puzzle-choose"),
      kind: "puzzle-choose",
      onClick: () => setChoosing(true),
    },
    !error && solver && !solver.solved && solver.button,
    error
      ? { key: "onward", icon: "retry", label: t("shell-retry"), kind: "primary", onClick: reload }
      : { key: "onward", ...onward },
  ];
  const due = (puzzle?.mistakesDue ?? 0) - (solver?.solved && !puzzle?.theme ? 1 : 0);
  return [
    h(
      BoardPage,
      {
        title: t(theme === "any" ? "puzzle-title" : `puzzle-theme-${theme}`),
        board: { ...(solver?.board ?? EMPTY_BOARD), ...view },
        explanation: saying(),
        actions: actions.map((action) => action && h(Button, action)),
      },
      standing && h(Standing, { standing }),
      h("div", { class: "puzzle-panel-themes" }, h(ThemeList, { theme, due })),
    ),
    h("p", { class: "visually-hidden puzzle-news", role: "status" }, solver?.news),
    choosing && h(ThemeDialog, { theme, due, onClose: () => setChoosing(false) }),
  ];
}

/**
 * Has the latest games searched for mistakes. The puzzles go on without them if that fails.
 * @param {string} profile
 */
function collectMistakes(profile) {
  return api("POST /api/profiles/{id}/mistakes", { path: { id: profile } }).catch(() => {});
}

/**
 * Among other puzzles, a mistake comes every second time at most.
 * @param {string} theme
 * @param {NextPuzzle | undefined} last
 * @param {AbortSignal} signal
 * @returns {Promise<NextPuzzle>}
 */
function nextPuzzle(theme, last, signal) {
  const wasMistake = !!last && !last.theme;
  const wish =
    theme === "any"
      ? { mistakes: !wasMistake }
      : theme === "mistakes"
        ? { mistakes: true }
        : { theme: /** @type {import("../wire.js").PuzzleTheme} */ (theme) };
  const skip = wasMistake ? last.turn.fen : undefined;
  return api("GET /api/puzzles/next", { query: { ...wish, skip }, signal });
}

/** @param {NextPuzzle} puzzle @param {string} theme the one asked for @returns {Phrase[]} */
function originOf(puzzle, theme) {
  if (!puzzle.theme) return [{ id: "puzzle-from-your-game" }];
  return theme === "mistakes" && puzzle.mistakesDue === 0 ? [{ id: "puzzle-none-due" }] : [];
}
