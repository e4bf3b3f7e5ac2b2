import { FIST } from "../features.js";
import { mirrored, moved, oval } from "../path.js";
import { bright, dull, gleam, ink, line, part, placed, shade, shine, thin } from "../pen.js";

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
  "M206 100L200 108C176 100 150 92 128 92C110 90 106 66 122 61C140 56 168 82 206 100Z",
  line("M132 70Q150 76 166 88M126 82Q140 82 152 88", 1.4),
  gleam("M118 72Q124 62 140 67", 4),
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
  "M62 128C66 104 94 96 120 100C150 100 172 116 172 144C174 170 156 186 124 186C96 186 80 170 78 152Z",
  gleam("M72 120Q82 104 106 104", 5),
  line("M118 142Q138 152 156 138", 2),
  ...[
    [136, 110],
    [148, 116],
    [140, 121],
    [156, 126],
    [128, 108],
  ].map(([x, y]) => shade(oval(x, y, 3.2, 2.4))),
);

const belly = bright(
  "M98 160Q102 148 124 150Q152 148 156 164Q152 182 126 182Q100 180 98 160Z",
  line("M123 168Q126 172 130 168"),
);

const loincloth = dull(
  "M92 174Q126 188 164 172L162 184L148 186L142 198L132 190L118 194L110 186L94 184Z",
);

const hangingArm = [
  part(
    "M76 116C56 116 44 136 44 154Q40 170 48 184L72 182Q74 168 70 156Q84 146 86 130Z",
    gleam("M64 124Q52 134 50 150", 4),
    line("M70 156Q64 156 58 153"),
  ),
  ...placed({ x: 62, y: 188, turn: 85, scale: 1.55 }, FIST),
];

const head = [
  thin(part(mirrored("M0 -4L-15 -4Q-25 -11 -24 -2Q-22 5 -15 5", 0))),
  bright(
    mirrored("M0 -19C-11 -19 -15 -12 -16 -2Q-23 8 -18 16Q-12 23 0 23", 0),
    line("M-14 -7Q-8 -9 -2 -4M14 -7Q8 -9 2 -4", 2.8),
    ink(oval(-7.5, -2.5, 2)),
    ink(oval(7.5, -2.5, 2)),
    line("M-6 5Q0 9 6 5M-6 5Q-5 1 -2 0M6 5Q5 1 2 0", 1.5),
    ink("M-14 15Q0 6 14 15Q0 18 -14 15Z"),
    shine("M-10 16L-8 10L-5 16ZM10 16L8 10L5 16Z"),
  ),
];

export default [
  leg(104),
  leg(154),
  ...spikes,
  club,
  clubArm,
  bulk,
  belly,
  loincloth,
  ...hangingArm,
  ...placed({ x: 191, y: 99, turn: -70, scale: 1.35 }, FIST),
  ...placed({ x: 102, y: 124, turn: -6, scale: 1.05 }, ...head),
];
