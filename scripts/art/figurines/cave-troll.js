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

const spikes = ["M116 68L102 62L112 78Z", "M136 63L146 55L149 70Z", "M154 73L166 66L166 81Z"].map(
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
  thin(part(mirrored("M0 -4L-15 -4Q-25 -11 -24 -2Q-22 5 -15 5", 0))),
  bright(
    mirrored("M0 -19C-11 -19 -15 -12 -16 -2Q-22 6 -19 14L0 18", 0),
    shade("M-15 -6Q0 -2 15 -6L13 1L-13 1Z"),
    shine(`${oval(-7.5, -2, 3.2, 2.6)}${oval(7.5, -2, 3.2, 2.6)}`),
    ink(`${oval(-8, -2, 1.8)}${oval(7, -2, 1.8)}`),
    line("M-15 -5Q-8 -9 -1 -4M15 -5Q8 -9 1 -4", 3),
    line("M-6 -12Q0 -14 6 -12", 1.2),
    ink("M-15 12Q0 6 15 12L0 20Z"),
  ),
  thin(
    bright(
      "M-3 -3Q-10 5 -6 8Q0 10 6 8Q10 5 3 -3Z",
      ink(`${oval(-3.5, 6, 1.5)}${oval(3.5, 6, 1.5)}`),
    ),
  ),
  thin(
    bright(
      mirrored("M0 14L-8 14L-12 7L-14 13L-20 10Q-23 26 0 26", 0),
      fold("M-10 19Q0 17 10 19", 2),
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
  ...placed({ x: 102, y: 116, turn: -7, scale: 1.05 }, ...head),
];
