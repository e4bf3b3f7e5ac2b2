// The first road's keepsakes, each from back to front.

import { mirrored, oval, scalloped } from "../path.js";
import {
  bright,
  dull,
  fold,
  gleam,
  ink,
  line,
  part,
  placed,
  shade,
  shine,
  thin,
  turned,
} from "../pen.js";
import { blue, gold, green, hoop, LEAF, leaning, red, silver, wood } from "./enamel.js";

const scales = [
  [-40, -26],
  [-14, -22],
  [14, -22],
  [40, -26],
  [-28, -44],
  [0, -40],
  [28, -44],
];
const nails = [
  [57, 78],
  [48, 116],
  [58, 156],
  [84, 186],
].flatMap(([x, y]) => [x, 240 - x].map((at) => ink(oval(at, y, 4, 5))));
const pipes = [176, 154, 132, 112, 94, 78].map((length, i) => {
  const x = -78 + 26 * i;
  return [
    turned(
      `M${x} -80L${x + 26} -80L${x + 26} ${length - 88}Q${x + 13} ${length - 76} ${x} ${length - 88}Z`,
    ),
    thin(part(oval(x + 13, -80, 13, 7), ink(oval(x + 13, -80, 7, 3)))),
  ];
});

export default {
  shire: [
    green(...placed({ x: 134, y: 62, turn: 62, scale: 1.3 }, LEAF)),
    gold(
      ...leaning(
        14,
        part(
          mirrored("M0 -20L-52 -20C-62 40 -34 78 -7 88L0 100", 0),
          gleam("M-34 6Q-36 44 -18 66", 7),
        ),
      ),
    ),
    wood(
      ...leaning(
        14,
        dull("M-7 -60Q-10 -84 -22 -94L-8 -102Q8 -86 8 -60Z"),
        part(
          mirrored("M0 -68C-40 -68 -68 -46 -66 -14Q-40 2 0 2", 0),
          ...scales.map(([x, y]) => line(`M${x - 12} ${y}Q${x} ${y + 18} ${x + 12} ${y}`, 2.6)),
        ),
      ),
    ),
  ],
  "old-forest": [
    wood(...leaning(-8, ...pipes.flat())),
    green(
      ...leaning(
        -8,
        part(
          "M-82 -52L82 -52L82 -32L-82 -32Z",
          line("M-60 -52L-46 -32M-30 -52L-16 -32M0 -52L14 -32M30 -52L44 -32", 2),
        ),
      ),
      ...placed({ x: 168, y: 76, turn: 160, scale: 1.1 }, LEAF),
      ...placed({ x: 168, y: 76, turn: 124, scale: 0.8 }, LEAF),
    ),
  ],
  bree: [
    silver(
      part(
        mirrored("M120 180C70 176 64 120 88 56L94 34L50 26L44 48C4 140 40 216 120 218"),
        ...nails,
        gleam("M42 86Q26 130 48 172", 5),
        fold("M76 84Q60 150 104 186M164 84Q180 150 136 186", 4),
      ),
    ),
    red(
      thin(dull("M116 200L88 232L104 230L110 236L122 204Z")),
      thin(dull("M124 200L152 232L136 230L130 236L118 204Z")),
      part(
        mirrored("M120 194Q92 170 80 182Q74 198 82 214Q98 220 120 204"),
        fold("M112 198L92 192M128 198L148 192", 4),
      ),
      thin(bright(oval(120, 199, 10, 11))),
    ),
  ],
  weathertop: [
    silver(thin(dull(hoop(120, 36, 24, 15)))),
    gold(bright("M76 88L164 88L156 190L84 190Z", shade(oval(120, 146, 30, 38)))),
    red(
      thin(
        bright(
          "M120 182C92 178 98 148 110 136Q120 126 118 110C142 130 148 176 120 182Z",
          shine("M120 176C108 172 112 158 121 148C130 158 132 174 120 176Z"),
        ),
      ),
    ),
    silver(
      thin(dull("M70 88L82 88L90 192L78 192Z")),
      thin(dull("M158 88L170 88L162 192L150 192Z")),
      dull(mirrored("M120 48L106 48Q96 72 58 82L58 94L120 94"), gleam("M106 60Q96 74 78 82", 4)),
      dull(
        mirrored("M120 186L72 186L72 200L62 210L62 222L120 222"),
        gleam("M80 194L130 194", 3),
        line("M68 208L172 208"),
      ),
    ),
  ],
  trollshaws: [
    gold(
      ...leaning(
        -42,
        part("M6 62L46 62L46 76L32 76L32 88L46 88L46 104L6 104Z"),
        turned("M-10 -30L10 -30L10 112Q0 122 -10 112Z"),
        part(
          scalloped("M-26 -92L26 -92L26 -40L-26 -40", 0.72),
          ink(oval(0, -98, 8)),
          ink(oval(-32, -66, 8)),
          ink(oval(32, -66, 8)),
        ),
        thin(part(oval(0, -14, 20, 8))),
        thin(part(oval(0, 2, 16, 6))),
      ),
    ),
    red(...leaning(-42, thin(part(oval(0, -64, 14), shine(oval(-4, -69, 4)))))),
  ],
  rivendell: [
    silver(
      ...[96, 112, 128, 144].map((x) =>
        thin(bright(`M${x - 1} 56L${x + 1} 56L${x + 1} 186L${x - 1} 186Z`)),
      ),
    ),
    gold(
      thin(dull("M62 52L178 52L178 66L62 66Z")),
      part(
        mirrored(
          "M120 176C84 176 68 150 74 120Q92 76 82 40C74 12 34 18 38 42Q44 58 58 48Q66 72 48 110C28 164 66 206 120 208",
        ),
        gleam("M56 116Q44 160 80 186", 5),
        line("M58 48Q60 36 50 38M182 48Q180 36 190 38", 2),
      ),
      dull(mirrored("M120 204L98 204Q94 216 78 218L78 228L120 228")),
    ),
    blue(thin(part(oval(120, 192, 9), shine(oval(117, 189, 3))))),
  ],
};
