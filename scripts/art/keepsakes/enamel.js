// The colours and shapes that keepsakes share.

import { INK } from "../mould.js";
import { moved } from "../path.js";
import { line, part, placed } from "../pen.js";

/** @typedef {import("../pen.js").Part} Part */

/** @param {string} light @param {string} mid @param {string} dark */
const enamel =
  (light, mid, dark) =>
  (/** @type {Part[]} */ ...parts) => ({ metal: { light, mid, dark, ink: INK }, parts });

export const gold = enamel("#fff4c0", "#eab53c", "#8a560c");
export const silver = enamel("#ffffff", "#cfd8e2", "#5c6b84");
export const wood = enamel("#fbdca8", "#b87a3c", "#4f2c10");
export const green = enamel("#e0f8a8", "#5fa840", "#1f5028");
export const red = enamel("#ffc4a8", "#d9452f", "#6f1414");
export const blue = enamel("#e0f8ff", "#3f96dc", "#183c84");
export const violet = enamel("#f8e4ff", "#9a66d4", "#3a1c78");
export const ivory = enamel("#ffffff", "#f0e0bc", "#96784c");

/** @param {number} x @param {number} y @param {number} size */
export const star = (x, y, size) =>
  moved("M0 -10Q1 -1 10 0Q1 1 0 10Q-1 1 -10 0Q-1 -1 0 -10Z", { x, y, scale: size / 10 });

/** A band whose hole is cut by running back along the inside. @param {number} x @param {number} y @param {number} outer @param {number} inner */
export function hoop(x, y, outer, inner) {
  const [o, i] = [outer, inner].map((radius) => (radius * 4) / 3);
  return moved(
    `M0 ${-outer}C${-o} ${-outer} ${-o} ${outer} 0 ${outer}L0 ${inner}C${-i} ${inner} ${-i} ${-inner} 0 ${-inner}C${i} ${-inner} ${i} ${inner} 0 ${inner}L0 ${outer}C${o} ${outer} ${o} ${-outer} 0 ${-outer}Z`,
    { x, y },
  );
}

/** Grows upward from its origin. */
export const LEAF = part(
  "M0 0C-26 -14 -22 -46 0 -66C22 -46 26 -14 0 0Z",
  line("M0 -2L0 -54M0 -16L-10 -28M0 -28L10 -40", 2),
);

/** Parts drawn upright about the origin, leaning in the middle of the square. @param {number} turn @param {Part[]} parts */
export const leaning = (turn, ...parts) => placed({ x: 120, y: 120, turn }, ...parts);
