// A position being set up, as the text of a FEN. Whether it can be played is the server's to say.

import { EIGHT, squareOf } from "../board/geometry.js";
import { ROLES, readPlacement, roleOf, sideOf } from "../board/placement.js";

/** @typedef {{pieces: string, turn: string, castling: string, passed: string, idle: string, number: string}} Fields */

export const USUAL_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
export const EMPTY = "8/8/8/8/8/8/8/8 w KQkq - 0 1";

/** @param {string} fen @returns {Fields} */
export function fieldsOf(fen) {
  const [pieces, turn, castling, passed, idle = "0", number = "1"] = fen.trim().split(/\s+/);
  return { pieces, turn, castling, passed, idle, number };
}

/** @param {string} fen @param {Partial<Fields>} change */
export function withFields(fen, change) {
  return Object.values({ ...fieldsOf(fen), ...change }).join(" ");
}

/**
 * Other pieces have another past, so the last move and the count of idle moves are forgotten.
 * @param {string} fen
 * @param {Record<string, string | undefined>} change the piece for each square, or nothing
 */
export function withPieces(fen, change) {
  const placement = readPlacement(fen);
  /** @param {string} square */
  const letterOn = (square) => {
    const piece = square in change ? change[square] : placement.get(square);
    if (!piece) return "1";
    const letter = Object.keys(ROLES).find((key) => ROLES[key] === roleOf(piece)) ?? "";
    return sideOf(piece) === "silver" ? letter.toUpperCase() : letter;
  };
  const ranks = EIGHT.map((row) => EIGHT.map((file) => letterOn(squareOf(file, 7 - row))).join(""));
  const pieces = ranks.join("/").replace(/1+/g, (empty) => String(empty.length));
  return pieces === fieldsOf(fen).pieces
    ? fen
    : withFields(fen, { pieces, passed: "-", idle: "0" });
}
