import { BARE_FOOT, curls, FIST, hobbitFace } from "../features.js";
import { oval, scalloped } from "../path.js";
import { bright, dull, fold, gleam, gold, ink, line, part, placed, shine, thin } from "../pen.js";

const cloak = dull(
  "M98 112C80 118 72 146 46 164Q54 178 68 177Q78 188 96 184L134 180Q144 182 150 175C142 158 140 132 130 112Z",
  gleam("M86 128Q74 154 56 168M86 150Q82 168 78 180", 3.5),
  line("M84 140Q78 162 68 177"),
);

const legs = [
  ...placed({ x: 99, y: 197, flip: true, scale: 0.9 }, ...BARE_FOOT),
  ...placed({ x: 133, y: 197, scale: 0.9 }, ...BARE_FOOT),
  part(
    "M99 152L131 152Q140 168 142 183L124 184Q122 174 116 167Q110 174 108 184L90 183Q92 166 99 152Z",
    fold("M124 164L133 180M105 164L101 180", 3),
    line("M90 178L109 180M123 180L142 178", 1.2),
  ),
];

const waistcoat = part(
  "M99 114L130 114Q131 136 133 156L120 161L115 154L110 161L96 156Q97 136 99 114Z",
  shine("M106 116L124 116L115 136Z"),
  line("M106 119L115 136M124 119L115 136L115 156", 1.4),
  ...[140, 147].map((y) => ink(oval(119, y, 1.5))),
);

const loweredArm = [
  bright(
    "M100 118Q88 122 80 140Q84 150 94 154L98 146L91 140L101 130Z",
    fold("M85 140L94 150", 2.5),
  ),
  ...placed({ x: 99, y: 151, scale: 0.7, turn: 20 }, FIST),
];

const raisedArm = bright(
  "M126 116Q140 116 149 111L157 97L168 102Q164 118 156 124Q144 131 130 131Z",
  line("M149 111L152 116M154 103L166 109", 1.3),
);

// The Ring is the set's only gold. Its hole is cut by running back along the inside.
const ring = thin(
  gold(
    "M0 -18C-24 -18 -24 18 0 18L0 12C-16 12 -16 -12 0 -12C16 -12 16 12 0 12L0 18C24 18 24 -18 0 -18Z",
    gleam("M-15 0Q-14 -14 1 -15", 3),
  ),
);

const collar = [
  thin(bright("M108 108L122 108L122 118L115 124L108 118Z")),
  thin(dull("M106 113L114 123Q102 128 88 125Q92 114 106 113Z")),
  thin(dull("M123 112L116 123Q128 124 138 119Q134 112 123 112Z")),
  thin(bright("M109 127Q112 118 123 120Q120 130 109 127Z", line("M110 127L121 121", 0.9))),
];

const head = [
  dull(scalloped("M-18 12L-24 2L-23 -10L-16 -20L-5 -25L7 -25L17 -20L23 -10L24 2L19 12L0 0", 0.45)),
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
  raisedArm,
  waistcoat,
  ...loweredArm,
  ...collar,
  ...placed({ x: 113, y: 93, turn: -6, scale: 0.94 }, ...head),
  ...placed({ x: 170, y: 77, turn: 17, scale: 1.05 }, ring),
  ...placed({ x: 164, y: 97, turn: -70, scale: 0.82 }, FIST),
];
