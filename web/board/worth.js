import { readPlacement, roleOf, sideOf } from "./placement.js";

/** In pawns. The king has no price. @type {Record<string, number>} */
export const WORTH = { queen: 9, rook: 5, bishop: 3, knight: 3, pawn: 1 };

/** How many pawns' worth an army is ahead. @param {string} fen @param {import("../wire.js").Side} side */
export function lead(fen, side) {
  let total = 0;
  for (const piece of readPlacement(fen).values()) {
    total += (WORTH[roleOf(piece)] ?? 0) * (sideOf(piece) === side ? 1 : -1);
  }
  return total;
}
