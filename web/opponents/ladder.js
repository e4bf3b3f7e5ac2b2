// The opponents that the application offers.

import { api } from "../transport/api.js";

/**
 * @typedef {import("../wire.js").OpponentView} Opponent
 * @typedef {import("../wire.js").Ladder} Ladder
 */

/** @param {AbortSignal} [signal] @returns {Promise<Ladder>} */
export function loadLadder(signal) {
  return api("GET /api/opponents", { signal });
}

/** @param {Opponent} opponent @returns {string} */
export function opponentPiece({ character }) {
  return character ?? "bronze-king";
}
