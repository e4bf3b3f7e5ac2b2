// The twelve figurines, and each piece of either set as a finished picture.

import { BASE, medallion } from "./base.js";
import { CLASSIC } from "./classic.js";
import aragorn from "./figurines/aragorn.js";
import boromir from "./figurines/boromir.js";
import caveTroll from "./figurines/cave-troll.js";
import frodo from "./figurines/frodo.js";
import galadriel from "./figurines/galadriel.js";
import gandalf from "./figurines/gandalf.js";
import goblin from "./figurines/goblin.js";
import hobbit from "./figurines/hobbit.js";
import orc from "./figurines/orc.js";
import ringwraith from "./figurines/ringwraith.js";
import saruman from "./figurines/saruman.js";
import urukHai from "./figurines/uruk-hai.js";
import { cast, METALS, svg } from "./mould.js";

/** @type {Record<string, import("./pen.js").Part[]>} */
const FIGURES = {
  "silver-king": gandalf,
  "silver-queen": galadriel,
  "silver-rook": boromir,
  "silver-knight": aragorn,
  "silver-bishop": frodo,
  "silver-pawn": hobbit,
  "bronze-king": saruman,
  "bronze-queen": ringwraith,
  "bronze-rook": orc,
  "bronze-knight": urukHai,
  "bronze-bishop": caveTroll,
  "bronze-pawn": goblin,
};

export const PIECES = Object.keys(FIGURES);

/** Up to this width in CSS pixels, a figurine is drawn bolder and its symbol larger. */
const SMALL = 64;

/** @param {string} role */
function smallStyle(role) {
  // A pawn would vanish behind a large medallion.
  const zoom = role === "pawn" ? 1.125 : 1.375;
  const [x, y] = [120, 240].map((fixed) => fixed * (1 - zoom));
  return `.outline{stroke-width:11px}.shadow{display:none}.medallion{transform:matrix(${zoom},0,0,${zoom},${x},${y})}`;
}

/**
 * @param {string} piece
 * @param {number} [size] in pixels, for a renderer that has no media queries
 */
export function figurine(piece, size) {
  const [side, role] = piece.split("-");
  const metal = METALS[side];
  const small = smallStyle(role);
  const style = size && size <= SMALL ? small : `@media(max-width:${SMALL}px){${small}}`;
  return svg(
    240,
    240,
    `<style>${style}</style>`,
    cast([...BASE, ...FIGURES[piece]], metal),
    medallion(role, side, metal),
  );
}

/** The figure without its base, which would give its role away. @param {string} piece */
export function bareFigure(piece) {
  return svg(240, 240, cast(FIGURES[piece], METALS[piece.split("-")[0]]));
}

/** @param {string} piece */
export function classicPiece(piece) {
  const [side, role] = piece.split("-");
  return svg(240, 240, cast(CLASSIC[role], METALS[side]));
}
