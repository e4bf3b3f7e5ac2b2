// The third road's keepsakes, each from back to front.

import { mirrored, moved, oval } from "../path.js";
import { bright, dull, fold, gleam, line, part, placed, shine, thin } from "../pen.js";
import {
  blue,
  gold,
  green,
  hoop,
  ivory,
  LEAF,
  leaning,
  red,
  silver,
  star,
  violet,
  wood,
} from "./enamel.js";

export default {
  fangorn: [
    green(
      thin(dull("M116 130Q110 100 116 70L124 70Q118 100 126 130Z")),
      ...placed({ x: 118, y: 98, turn: -62, scale: 1.05 }, LEAF),
      ...placed({ x: 120, y: 88, turn: 60, scale: 1.15 }, LEAF),
      ...placed({ x: 120, y: 74, turn: -4, scale: 0.9 }, LEAF),
    ),
    wood(
      dull(mirrored("M120 196L92 196Q90 212 76 216L76 226L120 226")),
      part(
        mirrored("M120 130L44 130C46 180 80 206 120 206"),
        line("M56 160Q88 150 104 168Q124 180 150 166Q170 156 186 158M80 186Q120 178 160 188", 2.2),
      ),
      thin(bright(mirrored("M120 122L42 122Q32 130 42 140L120 140"))),
    ),
  ],
  isengard: [
    violet(
      part(
        oval(120, 102, 80),
        fold("M72 130C110 170 180 130 156 92M156 92C140 66 96 84 112 110", 12),
        gleam("M58 96Q62 48 108 38", 10),
        shine(star(146, 66, 14)),
        shine(star(124, 112, 10)),
        shine(star(88, 130, 7)),
      ),
    ),
    gold(
      part(
        mirrored(
          "M120 168L104 150L94 170Q66 164 52 138Q46 186 90 198L72 214L62 216L62 228L120 228",
        ),
        line("M90 198L150 198M72 214L168 214", 2),
      ),
    ),
  ],
  gondor: [
    silver(part(mirrored("M120 14Q84 38 36 36C30 130 56 194 120 228"))),
    blue(
      dull(
        mirrored("M120 34Q88 52 52 52C50 130 72 180 120 208"),
        shine("M104 178Q116 170 116 110L124 110Q124 170 136 178Z"),
        gleam(
          "M120 150Q86 140 80 104M120 150Q154 140 160 104M120 128Q98 114 100 84M120 128Q142 114 140 84M120 130L120 76",
          8,
        ),
        ...[
          [78, 92],
          [98, 72],
          [120, 62],
          [142, 72],
          [162, 92],
        ].map(([x, y]) => shine(star(x, y, 9))),
      ),
    ),
  ],
  marshes: [
    gold(
      thin(part(hoop(120, 30, 22, 13))),
      thin(dull("M108 40L132 40L132 58L108 58Z")),
      part(oval(120, 140, 88)),
    ),
    ivory(
      thin(
        bright(
          oval(120, 140, 68),
          ...[0, 45, 90, 135, 180, 225, 270, 315].map((turn) =>
            line(moved("M0 -66L0 -50", { x: 120, y: 140, turn }), turn % 90 ? 3 : 6),
          ),
        ),
      ),
    ),
    blue(...placed({ x: 120, y: 140, turn: 245 }, thin(part("M0 -56L14 0L-14 0Z")))),
    red(...placed({ x: 120, y: 140, turn: 65 }, thin(part("M0 -56L14 0L-14 0Z")))),
    gold(thin(bright(oval(120, 140, 7)))),
  ],
  mordor: [
    wood(
      ...leaning(
        36,
        part(
          "M0 -128C30 -104 44 -60 42 -24L26 -10L42 -8Q42 20 34 36L18 46L30 48Q20 72 0 84Q-34 64 -40 16L-24 14L-42 0C-46 -50 -30 -104 0 -128Z",
          shine("M-40 -130L40 -130L40 -84L20 -66L12 -78L0 -58L-12 -76L-22 -64L-40 -84Z"),
          fold("M0 -20L32 -56M0 14L30 -18M0 -20L-32 -52M0 8L-30 -22M0 50L28 20M0 52L-28 28", 4),
        ),
      ),
    ),
    ivory(...leaning(36, thin(bright("M0 -96Q5 20 5 122L-4 130Q-5 20 0 -96Z")))),
  ],
};
