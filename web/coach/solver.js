// Solving one puzzle, or one mistake: tries, their refutations, and hints.

import { inVisit } from "../shell/belongings.js";
import { explainError } from "../shell/errors.js";
import { session } from "../shell/session.js";
import { play } from "../sound/sounds.js";
import { api } from "../transport/api.js";
import { useEffect, useMemo, useRef, useState } from "../vendor/preact/index.js";
import { spoken, t } from "../words/words.js";
import { useHints } from "./hints.js";
import { playMoveSound, useScene } from "./scene.js";

/**
 * @typedef {import("../wire.js").PuzzleTurn} Turn
 * @typedef {import("../wire.js").PuzzleAnswer} Answer
 * @typedef {import("../board/coach.js").Saying} Saying
 *
 * @typedef {object} Attempt
 * @property {Turn} first the turn that it began with
 * @property {Turn} turn
 * @property {boolean} waiting for the other army's move to be shown
 * @property {Answer} [answer] to a try that was wrong, or solved it
 * @property {Saying} [note] a hint or a refusal
 */

const LEAD_IN_MS = 650;

/** @param {Turn | undefined} turn */
const nameOf = (turn) => JSON.stringify([session.value.profile.id, turn?.task]);

/** For a reload, or Back. Wrong tries are already counted. @param {Record<string, Turn>} reached */
const keepReached = (reached) => inVisit.set("reached", reached);

/** @param {Turn} first @returns {Attempt} */
function resume(first) {
  const turn = inVisit.get("reached")?.[nameOf(first)] ?? first;
  return { first, turn, waiting: !!turn.leadIn };
}

/**
 * @param {Turn | null | undefined} first
 * @param {(standing: import("../wire.js").PuzzleStanding) => void} [onStanding]
 */
export function useSolver(first, onStanding) {
  const [stored, store] = useState(/** @type {Attempt | null} */ (null));
  const fresh = useMemo(() => (first ? resume(first) : null), [first]);
  const attempt = stored?.first === first ? stored : fresh;
  const now = useRef({ attempt, serial: 0 });
  now.current.attempt = attempt;
  const { turn, waiting, answer, note } = attempt ?? {};
  const scene = useScene(answer?.scene, answer?.outcome === "wrong");
  const name = nameOf(turn);
  const hints = useHints(() => api("POST /api/puzzles/hints", { body: turn?.task }), turn, name);

  /** A late answer to a turn that is gone changes nothing. @param {Partial<Attempt>} change */
  function update(change) {
    const current = now.current.attempt;
    if (!current || current.turn !== turn) return;
    store({ ...current, note: undefined, ...change });
    if (change.turn) keepReached({ [nameOf(current.first)]: change.turn });
    else if (change.answer?.outcome === "solved") keepReached({});
  }

  useEffect(() => {
    const played = waiting && turn?.leadIn?.played;
    if (!played) return;
    const timer = setTimeout(() => {
      playMoveSound(played);
      update({ waiting: false });
    }, LEAD_IN_MS);
    return () => clearTimeout(timer);
  }, [turn, waiting]);

  /** @param {Saying} saying */
  const tell = (saying) => update({ note: { ...saying, serial: ++now.current.serial } });

  /** @param {unknown} error */
  function refuse(error) {
    play("refusal");
    tell({ ...explainError(error), tone: "danger" });
  }

  /** @param {string} move */
  async function onMove(move) {
    if (!turn) return;
    try {
      const given = await api("POST /api/puzzles/tries", { body: { task: turn.task, move } });
      play(
        /** @type {const} */ ({ solved: "star", right: "move", wrong: "refusal" })[given.outcome],
      );
      update(given.next ? { turn: given.next, waiting: true } : { answer: given });
      if (given.standing) onStanding?.(given.standing);
    } catch (error) {
      refuse(error);
    }
  }

  if (!turn) return null;
  const { fen, leadIn } = turn;
  const outcome = answer?.outcome;
  /** @type {import("../board/board.js").BoardProps} */
  const asked = {
    fen,
    legal: turn.legalMoves,
    movable: turn.turn,
    lastMove: leadIn?.played.uci,
    check: turn.checkedKing,
    onMove,
  };
  const told = note ?? (waiting ? null : hints.latest());
  /** @type {Saying} */
  const saying = answer
    ? { ...answer.scene.explanation, rule: null, tone: outcome === "solved" ? "good" : "danger" }
    : (told ?? turn.goal);
  const hint = () => waiting || hints.next().then((given) => given && tell(given), refuse);
  const retry = () => update({ answer: undefined });
  const again = { key: "hint", icon: "undo", label: t("puzzle-again"), kind: "primary" };
  return {
    board: scene ?? (waiting && leadIn ? { fen: leadIn.fen } : asked),
    saying,
    solved: outcome === "solved",
    untouched: turn === first && !answer && !told,
    /** The one button that solving needs: a hint, or the way back from a wrong try. */
    button: outcome === "wrong" ? { ...again, onClick: retry } : { ...hints.button, onClick: hint },
    /** The other army's move, for a screen reader. */
    news:
      leadIn && !waiting
        ? spoken({ id: "puzzle-played", args: { move: { san: leadIn.played.san } } })
        : "",
  };
}
