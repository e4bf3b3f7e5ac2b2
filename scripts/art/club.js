// The club's set: the classic shapes, flat, in white and black.

import { CLASSIC } from "./classic.js";
import { INK, svg } from "./mould.js";
import { tapered } from "./path.js";

/** @type {Record<string, {body: string, seam: string}>} */
const COLOURS = {
  silver: { body: "#fffdf7", seam: INK },
  bronze: { body: "#2e2b29", seam: "#aaa49c" },
};

/** @param {string} piece */
export function clubPiece(piece) {
  const [side, role] = piece.split("-");
  const { body, seam } = COLOURS[side];
  const parts = CLASSIC[role];
  const layers = parts.map(({ d, marks }) => {
    const inked = marks.filter(({ tone }) => tone === "ink");
    const cuts = inked.map((mark) => (mark.width ? tapered(mark.d, 1.5 * mark.width) : mark.d));
    const details = cuts.map((cut) => `<path d="${cut}" fill="${seam}" stroke="none"/>`);
    return `<path d="${d}"/>${details.join("")}`;
  });
  const whole = parts.map(({ d }) => d).join("");
  return svg(
    240,
    240,
    `<g stroke-linejoin="round"><path d="${whole}" stroke="${INK}" stroke-width="11"/>`,
    `<g fill="${body}" stroke="${seam}" stroke-width="${side === "silver" ? 3.5 : 2}">`,
    ...layers,
    "</g></g>",
  );
}
