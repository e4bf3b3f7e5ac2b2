import { BARE_FOOT, curls, FIST, hobbitFace } from "../features.js";
import { mirrored, oval, scalloped } from "../path.js";
import { bright, dull, gleam, ink, line, part, placed, shine, thin } from "../pen.js";

const legs = [
  ...placed({ x: 102, y: 197, flip: true, scale: 1.2 }, ...BARE_FOOT),
  ...placed({ x: 138, y: 197, scale: 1.2 }, ...BARE_FOOT),
  dull(mirrored("M120 170L93 170Q90 180 92 188Q102 191 113 189L120 184")),
];

const sleeves = bright(
  mirrored("M120 144L104 144C90 144 80 152 76 162Q78 172 94 175"),
  line("M95 158Q89 160 87 164M145 158Q151 160 153 164", 1.4),
);

const belly = part(
  mirrored("M120 140L106 142C92 150 86 172 98 181Q106 186 115 185L120 180"),
  shine("M110 144L130 144L120 161Z"),
  line("M109 146L120 161M131 146L120 161L120 182M126 173Q132 178 138 172", 1.5),
  gleam("M101 172Q97 158 106 151", 3.5),
  ...[165, 171, 177].map((y) => ink(oval(116.5, y, 1.5))),
);

const head = [
  part(scalloped("M-18 9L-24 0L-23 -10L-16 -19L-5 -23L7 -23L17 -19L23 -10L24 0L19 9L0 0", 0.45)),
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

const scarf = thin(
  dull("M108 144Q120 150 132 144L130 150L124 152L127 159L120 155L113 159L116 152L110 150Z"),
);

export default [
  ...legs,
  sleeves,
  belly,
  scarf,
  ...placed({ x: 95, y: 169, scale: 0.7, turn: 15 }, FIST),
  ...placed({ x: 145, y: 169, scale: 0.7, turn: -15, flip: true }, FIST),
  ...placed({ x: 119, y: 126, turn: -5 }, ...head),
];
