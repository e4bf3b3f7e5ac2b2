import { h } from "../vendor/preact/index.js";
import { Figurine } from "./figurine.js";

/** From back to front. The styles place each, and leave some out on a phone. */
const ROLES = ["queen", "bishop", "rook", "knight", "king", "pawn"];

/** The two armies face to face, between the West and the East. @param {{set: string}} props */
export function Scene({ set }) {
  const pieces = ROLES.flatMap((role) =>
    ["silver", "bronze"].map((side) =>
      h("span", { class: `${side} ${role}` }, h(Figurine, { piece: `${side}-${role}`, set })),
    ),
  );
  return h("div", { class: "scene" }, pieces);
}
