import { FIST } from "../features.js";
import { mirrored, moved, oval } from "../path.js";
import { bright, dull, fold, gleam, ink, line, part, placed, shade, shine, thin } from "../pen.js";

/** @param {number} x */
const leg = (x) =>
  part(
    moved("M-14 -36L16 -36Q20 -20 14 -8Q18 0 16 5L-20 5Q-24 -2 -13 -8Q-18 -22 -14 -36Z", {
      x,
      y: 200,
    }),
    line(moved("M-12 -2L-14 5M-3 -2L-4 5M-10 -16Q-2 -12 6 -16", { x, y: 200 })),
  );

const club = part(
  "M212 100L206 109C180 98 152 94 128 90Q112 88 110 76Q110 60 126 60C146 60 172 84 212 100Z",
  line("M132 70Q150 74 168 88M126 82Q140 82 152 87", 1.4),
  gleam("M115 72Q120 62 138 66", 4),
);

const spikes = ["M116 68L102 62L112 78Z", "M136 63L146 58L149 70Z", "M154 73L166 66L166 81Z"].map(
  (d) => thin(bright(d)),
);

const clubArm = part(
  "M152 116Q168 114 180 122L180 102L200 102Q212 126 204 142Q192 154 158 148Z",
  line("M180 122Q184 126 184 132"),
  gleam("M162 122Q172 121 178 127M187 108L188 122", 3.5),
);

const bulk = part(
  "M58 132C58 108 82 97 108 98Q126 92 146 102C164 108 174 124 168 144C180 170 158 188 126 188C98 188 82 174 86 152Z",
  gleam("M68 120Q78 104 100 103M114 102Q128 97 142 105M128 134Q138 128 150 131", 4),
  gleam("M97 172Q96 158 116 157", 7),
  fold("M120 147Q146 158 164 138M120 147Q104 154 88 148", 6),
  line("M120 143Q144 154 161 135M120 143Q106 152 90 146M121 170Q125 175 131 170", 2.2),
  ...[
    [140, 112],
    [151, 117],
    [144, 122],
    [158, 126],
    [131, 108],
  ].map(([x, y]) => shade(oval(x, y, 3.2, 2.4))),
);

const loincloth = dull(
  "M90 172Q126 194 166 170L164 183L150 186L144 198L133 191L118 195L110 187L93 184Z",
);

const hangingArm = [
  part(
    "M76 112C56 110 42 126 44 146Q34 164 46 184L72 182Q77 168 70 154Q86 144 86 128Z",
    gleam("M66 118Q52 124 50 140M46 158Q44 168 49 176", 4),
    line("M70 154Q62 156 55 152M46 142Q56 146 66 140"),
  ),
  ...placed({ x: 61, y: 189, turn: 85, scale: 1.6 }, FIST),
  thin(
    dull(
      "M42 170L75 167L76 177L44 181Z",
      ...[50, 60, 70].map((x) => shine(oval(x, 180 - x / 10, 1.8))),
    ),
  ),
];

const head = [
  thin(part(mirrored("M0 -4L-15 -4Q-25 -12 -25 -3Q-23 5 -15 5", 0))),
  bright(
    mirrored("M0 -20C-11 -20 -15 -12 -16 -3Q-23 5 -21 14Q-17 25 0 25", 0),
    shade("M-14 -7Q0 -4 14 -7L13 -1L-13 -1Z"),
    ink(`${oval(-7.5, -3, 4.2, 3.8)}${oval(7.5, -3, 4.2, 3.8)}`),
    shine(`${oval(-7.5, -2.6, 3.2, 2.8)}${oval(7.5, -2.6, 3.2, 2.8)}`),
    ink(`${oval(-8, -2.6, 1.7)}${oval(6.4, -2.6, 1.7)}`),
    line("M-15 -6Q-8 -10 -1 -5M15 -6Q8 -10 1 -5", 3),
    fold("M-6 -13Q0 -15 6 -13M-9 21Q0 18 9 21", 2),
    ink("M-16 15Q0 7 16 15Q0 19 -16 15Z"),
  ),
  ...[-1, 1].map((way) =>
    thin(bright(moved("M7 16L12 7L14 16Z", { flip: way < 0 }), shine(oval(way * 11, 12, 7)))),
  ),
  thin(
    bright(
      "M-3 -1Q-10 4 -6 8Q0 10 6 8Q10 4 3 -1Z",
      ink(`${oval(-3.5, 6.5, 1.4)}${oval(3.5, 6.5, 1.4)}`),
    ),
  ),
];

export default [
  leg(104),
  leg(154),
  ...spikes,
  club,
  clubArm,
  bulk,
  loincloth,
  ...hangingArm,
  ...placed({ x: 191, y: 99, turn: -70, scale: 1.35 }, FIST),
  ...placed({ x: 103, y: 116, turn: -7, scale: 1.14 }, ...head),
];
