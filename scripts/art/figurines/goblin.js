import { FIST } from "../features.js";
import { mirrored, oval } from "../path.js";
import { bright, dull, gleam, ink, line, part, placed, shade, shine, thin } from "../pen.js";

const legs = part(
  mirrored(
    "M120 176L104 176Q92 160 82 166Q76 176 90 196L72 202L80 204L76 208L104 205L102 196L96 184L108 194",
  ),
  gleam("M84 170Q84 180 92 190M146 172Q152 166 156 170", 2.5),
);

const body = dull(
  mirrored("M120 152L104 154Q98 172 104 190L110 186L114 195L120 189"),
  gleam("M110 166L108 182", 2.5),
);

const arms = [
  thin(part("M106 158Q94 162 96 176L106 192L112 188L104 174L110 166Z")),
  thin(part("M134 158Q146 162 144 176L134 192L128 188L136 174L130 166Z")),
  ...placed({ x: 110, y: 191, turn: 70, scale: 0.7 }, FIST),
  ...placed({ x: 130, y: 191, turn: -70, scale: 0.7, flip: true }, FIST),
];

const ears = part(
  mirrored(
    "M0 -8L-18 -10C-30 -24 -48 -30 -66 -30C-58 -20 -56 -10 -48 -4L-42 -5L-42 1Q-32 10 -18 10",
    0,
  ),
  shade("M-56 -24Q-34 -20 -22 -2L-24 5Q-44 -2 -56 -24ZM56 -24Q34 -20 22 -2L24 5Q44 -2 56 -24Z"),
);

const head = [
  thin(dull("M-8 -20L-10 -32L-2 -25L2 -36L5 -25L12 -30L9 -19Z")),
  ears,
  bright(
    mirrored("M0 -23C-16 -23 -25 -12 -24 2C-23 14 -10 24 0 26", 0),
    ink("M-20 -8Q-10 -8 -3 0Q-8 7 -15 4Q-20 1 -20 -8ZM20 -8Q10 -8 3 0Q8 7 15 4Q20 1 20 -8Z"),
    shine(
      "M-18 -5.5Q-11 -5 -5.5 0Q-9 4.5 -14 2.5Q-18 0 -18 -5.5ZM18 -5.5Q11 -5 5.5 0Q9 4.5 14 2.5Q18 0 18 -5.5Z",
    ),
    ink(oval(-12, -1, 2.2, 3.2)),
    ink(oval(10.5, -1, 2.2, 3.2)),
    line("M-3 7Q0 12 3 7M-9 -14Q0 -11 9 -14", 1.4),
    ink("M-15 10Q0 18 15 10Q9 22 0 22Q-9 22 -15 10Z"),
    shine("M-10 12.5L-7 18L-4.5 14ZM10 12.5L7 18L4.5 14Z"),
  ),
];

export default [legs, body, ...arms, ...placed({ x: 119, y: 138, turn: -4 }, ...head)];
