// A game as it is being played at this device: what the player does, and what the coach answers.

import { readPlacement, sideOf } from "../board/placement.js";
import { explainError } from "../shell/errors.js";
import { useSettings } from "../shell/settings.js";
import { play as playSound } from "../sound/sounds.js";
import { ApiError, hasCode } from "../transport/error.js";
import { useEffect, useRef, useState } from "../vendor/preact/index.js";
import { useOwner } from "./owner.js";
import { useQuestion } from "./question.js";

/**
 * @typedef {import("../wire.js").GameView} Game
 * @typedef {import("../wire.js").Side} Side
 * @typedef {import("../board/coach.js").Saying} Saying
 * @typedef {ReturnType<typeof useTable>} Table
 */

/** A player in check who has done nothing for this long is stuck. */
const STUCK_MS = 15_000;

/** @param {import("./client.js").GameClient} client @param {Game} game */
export function useTable(client, game) {
  // Whatever the coach says or asks is true of one position only.
  const moment = `${game.version} ${game.status}`;
  const now = useRef({ moment, serial: 0 });
  now.current.moment = moment;
  const [said, setSaid] = useState(
    /** @type {{moment: string, seq: number, saying: Saying} | null} */ (null),
  );
  const { question, pose } = useQuestion(moment);
  const { isSiblings, mayAct, handover } = useOwner(game);
  const { club } = useSettings();

  const note = said?.moment === moment && said.seq === game.seq ? said.saying : null;
  const over = game.status !== "playing";
  const seenPlaying = useRef(false);
  seenPlaying.current ||= !over;
  /** The army that may move now from this device. */
  const mover =
    !over && game.you.includes(game.turn) && game.clocks?.paused !== "asked" ? game.turn : null;

  /** The coach says this until the game goes on. @param {Saying | null} saying */
  function tell(saying) {
    const serial = ++now.current.serial;
    const seq = client.state.value.game?.seq ?? game.seq;
    if (now.current.moment === moment)
      setSaid(saying && { moment, seq, saying: { ...saying, serial } });
  }

  /**
   * The coach asks, with two buttons. A change on the board answers no.
   * @param {Saying} saying @param {string} yes @param {string} no @returns {Promise<boolean>}
   */
  async function ask(saying, yes, no) {
    if (now.current.moment !== moment) return false;
    tell(null);
    return pose(saying, yes, no);
  }

  /** @param {unknown} error */
  function explain(error) {
    if (!(error instanceof ApiError)) console.error(error);
    const saying = explainError(error);
    if (now.current.moment === moment) playSound("refusal");
    tell({ ...saying, tone: "danger" });
    if (!hasCode(error, "no-answer", "bad-answer")) return;
    const { serial } = now.current;
    client.answersAgain().then(() => serial === now.current.serial && tell(null));
  }

  /**
   * @param {string} uci legal or not
   * @param {((uci: string) => Promise<boolean>)[]} guards
   */
  async function move(uci, guards) {
    if (!(await mayAct())) return;
    try {
      for (const guard of game.legal.includes(uci) ? guards : []) {
        if (!(await guard(uci))) return;
      }
      await client.move(game, uci);
    } catch (error) {
      explain(error);
    }
  }

  /** @param {import("../wire.js").GameCommand} order @param {Side} [side] @returns {Promise<boolean>} */
  async function command(order, side = game.you.length === 1 ? game.you[0] : undefined) {
    if (!(await mayAct())) return false;
    return client.command(game, order, side).then(
      () => true,
      (error) => {
        explain(error);
        return false;
      },
    );
  }

  /** @param {string} [square] a piece that cannot move; with none, the ways out of check */
  async function help(square) {
    const serial = ++now.current.serial;
    try {
      const saying = await client.help(game, square);
      if (saying && serial === now.current.serial) tell({ ...saying, tone: "hint" });
    } catch (error) {
      explain(error);
    }
  }

  /** @param {string} square */
  function pick(square) {
    if (!game.legal.some((uci) => uci.startsWith(square))) help(square);
    // A hint stays while the player follows it; a refusal has done its work.
    else if (note?.tone === "danger") tell(null);
  }

  /** A touch that moves nothing still gets an answer. @param {string} square */
  function touch(square) {
    const piece = readPlacement(game.fen).get(square);
    if (!piece || over || question || sideOf(piece) === mover) return;
    if (mover) help(square);
    else if (game.you.length === 0) tell({ phrases: [{ id: "game-only-watching" }] });
    else if (game.clocks?.paused !== "asked") tell({ phrases: [{ id: "game-wait" }] });
  }

  const idleInCheck = !!mover && game.check && !game.clocks && !note && !club;
  useEffect(() => {
    const timer = idleInCheck ? setTimeout(help, STUCK_MS) : 0;
    return () => clearTimeout(timer);
  }, [moment, idleInCheck]);

  return {
    client,
    game,
    over,
    /** The game ended while this page showed it: it is no replay, and no old game. */
    endedHere: over && seenPlaying.current,
    mover,
    /** It counts for another player of the household than the one at this screen. */
    isSiblings,
    /** The dialog that says so, while it is open. */
    handover,
    note,
    question,
    tell,
    ask,
    explain,
    move,
    command,
    help,
    pick,
    touch,
  };
}
