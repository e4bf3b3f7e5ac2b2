import { BARE_FOOT, curls, FIST, hobbitFace } from "../features.js";
import { mirrored, oval, scalloped } from "../path.js";
import { bright, dull, gleam, ink, line, part, placed, shine, thin } from "../pen.js";

const legs = [
  ...placed({ x: 102, y: 197, flip: true, scale: 1.2 }, ...BARE_FOOT),
  ...placed({ x: 138, y: 197, scale: 1.2 }, ...BARE_FOOT),
  dull(mirrored("M120 170L93 170Q90 180 92 188Q102 191 113 189L120 184")),
];

const sleeves = [
  bright(
    "M104 144C90 144 78 154 76 164Q80 174 94 176L96 166L104 160Z",
    line("M94 160Q89 162 88 165", 1.3),
  ),
  bright("M136 144C148 144 156 152 160 160Q162 172 152 172L138 164Z"),
];

const belly = part(
  mirrored("M120 140L105 142C92 150 86 172 98 181Q106 186 115 185L120 180"),
  shine("M110 144L130 144L121 159Z"),
  line("M109 146L121 159M131 146L121 159Q123 170 120 182M130 172L140 170", 1.5),
  gleam("M100 170Q97 158 106 151", 3.5),
  ...[163, 169, 175].map((y) => ink(oval(117.5, y, 1.5))),
);

const head = [
  part(scalloped("M-18 9L-24 0L-23 -10L-16 -19L-5 -23L7 -23L17 -19L23 -10L24 0L19 9", 0.45)),
  ...hobbitFace(
    line("M-10 -3Q-6 -6.5 -2 -4M5 -4Q9 -6.5 13 -3", 1.3),
    ink("M-5 11Q2 13.5 9 10.5Q7 16 2 16Q-3 16 -5 11Z"),
    shine("M-3 12Q2 14 7 11.7Q2 16 -3 12Z"),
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

const apple = [
  thin(part("M159 140Q163 131 170 134Q168 141 159 140Z")),
  bright(
    "M158 141C168 136 172 152 162 158Q158 159 154 158C144 152 148 136 158 141Z",
    line("M158 144L157 138", 1.6),
  ),
];

export default [
  ...legs,
  ...sleeves,
  belly,
  ...placed({ x: 95, y: 171, scale: 0.7, turn: 15 }, FIST),
  ...apple,
  ...placed({ x: 156, y: 162, scale: 0.72, turn: -80 }, FIST),
  ...placed({ x: 119, y: 127, scale: 1, turn: -5 }, ...head),
];
