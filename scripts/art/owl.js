// The coach: an owl, who belongs to neither army.

import { cast, INK, svg } from "./mould.js";
import { mirrored, oval } from "./path.js";
import { bright, dull, fold, gleam, gold, ink, line, part, shade, shine, thin } from "./pen.js";

const FEATHERS = { light: "#fffaec", mid: "#cfa367", dark: "#5e3813", ink: INK };

/** @param {number} x @param {number} y */
const feather = (x, y) => fold(`M${x - 9} ${y}Q${x} ${y + 16} ${x + 9} ${y}`, 4.5);

/** @param {number} x */
const eye = (x) => [
  thin(gold(oval(x, 92, 22), ink(oval(x + 3, 92, 14)), shine(oval(x - 3, 85, 5.5)))),
];

const PARTS = [
  dull(
    mirrored("M120 110L52 116C26 146 26 190 48 220L56 206L66 222L120 200"),
    gleam("M46 146Q38 172 47 198M194 146Q202 172 193 198", 4),
  ),
  bright(
    mirrored("M120 120L70 124C54 160 60 206 92 220Q106 225 120 225"),
    ...[98, 120, 142].map((x) => feather(x, 166)),
    ...[86, 109, 131, 154].map((x) => feather(x, 186)),
  ),
  ...[98, 142].map((x) =>
    thin(
      gold(
        mirrored(`M${x} 214Q${x - 18} 214 ${x - 16} 232L${x - 7} 227L${x} 234`, x),
        line(`M${x - 6} 219L${x - 7} 228M${x + 6} 219L${x + 7} 228`),
      ),
    ),
  ),
  dull(
    mirrored("M120 30Q96 29 78 34Q58 26 44 8Q38 30 48 50C30 74 32 118 58 138Q86 154 120 154"),
    gleam("M50 22Q56 36 68 42M100 38Q120 44 140 38", 4),
  ),
  thin(
    bright(
      mirrored("M120 76C108 50 70 48 56 70C42 96 54 130 88 134Q108 136 120 144"),
      shade(`${oval(89, 94, 26)}${oval(151, 94, 26)}`),
    ),
  ),
  ...eye(89),
  ...eye(151),
  thin(
    part(mirrored("M120 100Q108 102 109 112Q113 124 120 134"), shade("M120 100L134 110L120 136Z")),
  ),
];

export function owl() {
  return svg(240, 240, cast(PARTS, FEATHERS));
}
