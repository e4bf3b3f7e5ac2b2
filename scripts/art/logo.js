// The emblem and icon: a silver knight in a ring of gold.

import { CLASSIC } from "./classic.js";
import { cast, INK, METALS, svg } from "./mould.js";
import { placed } from "./pen.js";
import { gradient } from "./scenery.js";

export function logo() {
  const knight = placed({ x: 217, y: 18, scale: 0.84, flip: true }, ...CLASSIC.knight);
  return svg(
    240,
    240,
    gradient("ring", "0 0 1 1", ["#fff6c8", "#f2c14b", "#c98d1a", "#f2c14b", "#8a5d0c"]),
    gradient("field", "0 0 1 1", ["#5f8a52", "#1f3a26"]),
    '<clipPath id="inside"><circle cx="120" cy="120" r="100"/></clipPath>',
    '<circle cx="120" cy="120" r="100" fill="url(#field)"/>',
    `<g clip-path="url(#inside)">${cast(knight, METALS.silver)}</g>`,
    `<circle cx="120" cy="120" r="104" fill="none" stroke="${INK}" stroke-width="31"/>`,
    '<circle cx="120" cy="120" r="104" fill="none" stroke="url(#ring)" stroke-width="22"/>',
  );
}
