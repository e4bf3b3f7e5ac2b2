import { BARE_FOOT, curls, FIST, hobbitFace } from "../features.js";
import { mirrored, oval, scalloped } from "../path.js";
import { bright, dull, gleam, ink, line, part, placed, shine, thin } from "../pen.js";

const legs = [
  ...placed({ x: 101, y: 197, flip: true, scale: 1.15 }, ...BARE_FOOT),
  ...placed({ x: 139, y: 197, scale: 1.15 }, ...BARE_FOOT),
  dull(mirrored("M120 170L92 170Q88 180 90 188Q102 192 113 189L120 184")),
];

const sleeves = bright(
  mirrored("M120 144L100 144C86 146 76 158 77 166Q82 175 96 176"),
  line("M90 160L96 166M150 160L144 166", 1.4),
);

const belly = part(
  mirrored("M120 142L102 144C90 154 86 174 96 181Q106 186 114 185L120 180"),
  shine("M110 146L130 146L120 161Z"),
  line("M109 147L120 161M131 147L120 161L120 182", 1.5),
  gleam("M99 172Q96 160 104 152", 3.5),
  ...[165, 171, 177].map((y) => ink(oval(124, y, 1.6))),
);

const head = [
  part(scalloped("M-18 9L-24 0L-23 -10L-16 -19L-5 -23L7 -23L17 -19L23 -10L24 0L19 9", 0.45)),
  ...hobbitFace(
    line("M-10 -3Q-6 -6.5 -2 -4M5 -4Q9 -6.5 13 -3", 1.3),
    ink("M-5 11Q2 13 9 10.5Q7 17 2 17Q-3 17 -5 11Z"),
    line("M-8 11Q-7 9 -5 9M9 8.5Q11 8.5 12 10", 1),
  ),
  thin(
    part(
      scalloped(
        "M-21 -5L-21 -14L-14 -21L-4 -24L7 -24L16 -20L22 -13L21 -4L14 -9L6 -11L-3 -10L-12 -9",
        0.5,
      ),
      ...curls([-13, -15], [-3, -18], [8, -18], [16, -13]),
    ),
  ),
];

export default [
  ...legs,
  sleeves,
  belly,
  ...placed({ x: 96, y: 171, scale: 0.72, turn: 15 }, FIST),
  ...placed({ x: 144, y: 171, scale: 0.72, turn: -15, flip: true }, FIST),
  ...placed({ x: 120, y: 130, scale: 1.04 }, ...head),
];
