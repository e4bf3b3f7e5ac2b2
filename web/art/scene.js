import { h } from "../vendor/preact/index.js";
import { Figurine } from "./figurine.js";

/** Each army from back to front: distance from its edge, height above the foot, and size, in %. */
const RANKS = [
  { role: "rook", inset: 17.5, lift: 17, size: 16 },
  { role: "bishop", inset: 32, lift: 16, size: 15 },
  { role: "queen", inset: -0.5, lift: 9, size: 20 },
  { role: "king", inset: 8.5, lift: 2, size: 23 },
  { role: "knight", inset: 24, lift: 4, size: 19 },
  { role: "pawn", inset: 36.5, lift: 2, size: 16 },
];

/** The two armies face to face, between the West and the East. @param {{set: string}} props */
export function Scene({ set }) {
  const pieces = RANKS.flatMap(({ role, inset, lift, size }) =>
    Object.entries({ silver: "left", bronze: "right" }).map(([side, edge]) =>
      h(
        "span",
        { style: { [edge]: `${inset}%`, bottom: `${lift}%`, width: `${size}%` } },
        h(Figurine, { piece: `${side}-${role}`, set }),
      ),
    ),
  );
  return h("div", { class: "scene" }, pieces);
}
