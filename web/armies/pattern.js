// A sketch of where a piece goes, on five squares by five with the piece in the middle.

import { pieceUrl } from "../art/figurine.js";
import { h } from "../vendor/preact/index.js";

const STEPS = [-2, -1, 0, 1, 2];

/** Whether a piece reaches the square `x` to its right and `y` ahead. @type {Record<string, (x: number, y: number) => boolean>} */
const REACHES = {
  king: (x, y) => Math.abs(x) <= 1 && Math.abs(y) <= 1,
  queen: (x, y) => REACHES.rook(x, y) || REACHES.bishop(x, y),
  rook: (x, y) => x === 0 || y === 0,
  bishop: (x, y) => Math.abs(x) === Math.abs(y),
  knight: (x, y) => Math.abs(x * y) === 2,
  pawn: (x, y) => x === 0 && y > 0,
};
const SLIDERS = ["queen", "rook", "bishop"];

/** @param {{role: string}} props */
export function MovePattern({ role }) {
  const cells = STEPS.flatMap((y) => STEPS.map((x) => ({ x, y })));
  /** @param {string} piece @param {number} x @param {number} y */
  const standing = (piece, x, y) =>
    h("image", { href: pieceUrl("classic", piece), x: x - 0.5, y: -y - 0.5, width: 1, height: 1 });
  /** @param {{x: number, y: number}} cell */
  const sign = ({ x, y }) => {
    const goesOn = SLIDERS.includes(role) && Math.max(Math.abs(x), Math.abs(y)) === 2;
    if (!goesOn) return h("circle", { class: "reach", cx: x, cy: -y, r: 0.19 });
    const transform = `translate(${x} ${-y}) rotate(${(Math.atan2(x, y) * 180) / Math.PI})`;
    return h("path", { class: "reach", d: "M0-.34l.3.36h-.2v.3h-.2v-.3h-.2z", transform });
  };
  return h(
    "svg",
    { class: "army-pattern", viewBox: "-2.5 -2.5 5 5", "aria-hidden": "true" },
    cells
      .filter(({ x, y }) => (x + y) % 2 !== 0)
      .map(({ x, y }) => h("rect", { x: x - 0.5, y: y - 0.5, width: 1, height: 1 })),
    cells.filter(({ x, y }) => (x !== 0 || y !== 0) && REACHES[role](x, y)).map(sign),
    role === "pawn" &&
      [-1, 1].map((x) => [
        h("circle", { class: "prey", cx: x, cy: -1, r: 0.44 }),
        standing("bronze-pawn", x, 1.07),
      ]),
    standing(`silver-${role}`, 0, 0),
  );
}
