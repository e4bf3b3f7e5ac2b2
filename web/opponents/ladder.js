// The opponents that the server offers, and a game against one of them.

import { startGame, USUAL_COACH } from "../game/create.js";
import { api } from "../transport/api.js";

/**
 * @typedef {import("../wire.js").OpponentView} Opponent
 * @typedef {import("../wire.js").Ladder} Ladder
 */

/** Against the first steps, a beginner has all of the coach's help unless she turns it off. */
const GUIDED_STEPS = 2;

/** @param {AbortSignal} [signal] @returns {Promise<Ladder>} */
export function loadLadder(signal) {
  return api("GET /api/opponents", { signal });
}

/** @param {Opponent} opponent @returns {string} */
export function opponentPiece({ character }) {
  return character ?? "bronze-king";
}

/**
 * With no clock. The player takes silver, or the army to move in a given position.
 * @param {Opponent} opponent
 * @param {import("../wire.js").Profile} profile
 * @param {URLSearchParams} [query] may give `fen`, and `moves` separated by spaces
 */
export function playAgainst({ id, step }, profile, query) {
  const guided = !!step && step <= GUIDED_STEPS;
  const coach = guided ? { danger: true, warnings: true, hints: true } : USUAL_COACH;
  const fen = query?.get("fen") || null;
  const moves = query?.get("moves")?.split(" ").filter(Boolean) ?? [];
  const seats = [{ name: profile.name, profile: profile.id, coach }, { opponent: id }];
  const bronzeStarts = fen?.split(" ")[1] === "b";
  const [silver, bronze] = bronzeStarts === (moves.length % 2 === 1) ? seats : seats.reverse();
  return startGame({ fen, moves, silver, bronze });
}
