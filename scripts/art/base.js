// The round base that every figurine stands on, with the classic piece on its front.

import { INK } from "./mould.js";
import { mirrored, moved, oval } from "./path.js";
import { dull, gleam, ink, shine, turned } from "./pen.js";

/** @param {string} half */
const symmetric = (half) => mirrored(half, 0);

/** Each fits a circle of radius 17 about the origin. @type {Record<string, string>} */
const SYMBOLS = {
  king: symmetric("M0 -16L-2 -16L-2 -13L-5.5 -13L-5.5 -9L-2 -9L-2 -4C-12 -11 -17 0 -7 7L-9 12"),
  queen: symmetric("M0 -15L-3.5 -1L-8 -12L-7.5 1L-15 -6L-8 7L-9 12"),
  rook: symmetric(
    "M0 -12L-2.2 -12L-2.2 -8L-5 -8L-5 -12L-9.5 -12L-9.5 -4L-6 -2L-6.5 7L-10 9L-10 12",
  ),
  bishop:
    "M0 -16Q4 -14 2 -11L3.5 -9.5L-1 -3L1 -1.5L5.5 -7Q10 0 4 5L4 7L10 10L10 12L-10 12L-10 10" +
    "L-4 7L-4 5Q-12 -2 -2 -11Q-4 -14 0 -16Z",
  knight: "M-8 12Q-8 5 0 -1L-6 0L-9 3L-13 -1L-7 -10L-3 -11L-1 -15L2 -11C10 -9 12 2 10 12Z",
  pawn: symmetric("M0 -12C-6 -12 -7 -6 -3 -3L-6 -1L-3 1Q-3 6 -8.5 9L-8.5 12"),
};

/** Round the front of the drum, each in its socket. */
const BEADS = [-72, -60, -47, -33, 33, 47, 60, 72].flatMap((degrees) => {
  const angle = (degrees * Math.PI) / 180;
  const [x, y] = [120 + 62 * Math.sin(angle), 208.5 + 12 * Math.cos(angle)];
  const width = 1 + 2 * Math.cos(angle);
  return [ink(oval(x + 0.6, y + 0.7, width, 2.9)), shine(oval(x, y, width - 0.3, 2.5))];
});

export const BASE = [
  turned(mirrored("M120 214L56 214Q52 216 52 219L52 223C52 231 86 235 120 235")),
  turned(mirrored("M120 200L56 200Q58 208 56 216C60 224 90 228 120 228"), ...BEADS),
  dull(oval(120, 200, 64, 12), gleam("M58 201Q70 211 108 211M182 201Q170 211 132 211", 2)),
];

/** @param {string} role @param {string} side @param {import("./mould.js").Metal} metal */
export function medallion(role, side, metal) {
  // The symbol is light for silver and dark for bronze, as on any chess diagram.
  const [ground, symbol] = side === "silver" ? ["#39424f", metal.light] : ["#f3cd94", INK];
  return (
    `<g class="medallion"><circle cx="120" cy="215.5" r="23" fill="${ground}" stroke="${INK}" stroke-width="2.5"/>` +
    `<path d="${moved(SYMBOLS[role], { x: 120, y: 217, scale: 1.24 })}" fill="${symbol}"/></g>`
  );
}
