import { BARE_FOOT, curls, FIST, hobbitFace } from "../features.js";
import { oval, scalloped } from "../path.js";
import { bright, dull, fold, gleam, gold, ink, line, part, placed, shine, thin } from "../pen.js";

const cloak = dull(
  "M96 118C78 130 74 160 54 180Q66 190 82 186Q110 192 140 184Q152 186 158 178C146 160 142 136 130 118Z",
  gleam("M86 134Q78 162 64 180", 4),
  line("M86 152Q84 172 80 186"),
);

const legs = [
  ...placed({ x: 99, y: 197, flip: true, scale: 0.92 }, ...BARE_FOOT),
  ...placed({ x: 134, y: 197, scale: 0.92 }, ...BARE_FOOT),
  part(
    "M97 156L132 156Q140 170 143 183L124 185L116 170L108 185L90 183Q92 168 97 156Z",
    fold("M124 166L132 182M104 166L101 182", 3),
  ),
];

const waistcoat = part(
  "M98 120L130 120Q134 142 134 160L120 165L115 158L110 165L95 160Q94 140 98 120Z",
  shine("M106 122L124 122L115 141Z"),
  line("M106 124L115 141M124 124L115 141L115 160", 1.4),
  ...[145, 152].map((y) => ink(oval(119, y, 1.5))),
);

const loweredArm = [
  bright("M99 123Q86 126 80 146Q84 156 94 158L98 149L92 144L101 134Z", fold("M86 146L94 154", 2.5)),
  ...placed({ x: 98, y: 154, scale: 0.72, turn: 20 }, FIST),
];

const raisedArm = [
  bright(
    "M126 122Q140 120 148 114L156 98L168 103Q164 122 156 128Q144 136 130 137Z",
    line("M148 114L152 119M154 104L166 109", 1.3),
  ),
];

// The Ring is the set's only gold. Its hole is cut by running back along the inside.
const ring = thin(
  gold(
    "M0 -17C-23 -17 -23 17 0 17L0 10C-13.5 10 -13.5 -10 0 -10C13.5 -10 13.5 10 0 10L0 17C23 17 23 -17 0 -17Z",
    gleam("M-13 0Q-12 -13 1 -13.5", 3),
  ),
);

const collar = [
  thin(dull("M92 122Q96 112 114 116Q130 112 135 121Q126 130 114 127Q102 132 92 122Z")),
  thin(bright("M107 129Q112 121 122 125Q118 134 107 129Z")),
];

const head = [
  dull(scalloped("M-18 12L-24 2L-23 -10L-16 -20L-5 -25L7 -25L17 -20L23 -10L24 2L19 12", 0.45)),
  ...hobbitFace(line("M-10 -3Q-6 -6 -1 -5M4 -5Q9 -6 13 -3M-2 13Q2 14.5 6 12.5", 1.4)),
  thin(
    dull(
      scalloped(
        "M-21 -5L-21 -14L-14 -22L-4 -25L7 -25L16 -21L22 -13L21 -4L14 -9L6 -11L-3 -10L-12 -9",
        0.45,
      ),
      ...curls([-13, -15], [-3, -19], [8, -18], [16, -13]),
    ),
  ),
];

export default [
  cloak,
  ...legs,
  ...raisedArm,
  waistcoat,
  ...loweredArm,
  ...collar,
  ...placed({ x: 112, y: 99, turn: -5, scale: 0.98 }, ...head),
  ...placed({ x: 168, y: 76, turn: 15, scale: 1.1 }, ring),
  ...placed({ x: 164, y: 97, turn: -70, scale: 0.85 }, FIST),
];
