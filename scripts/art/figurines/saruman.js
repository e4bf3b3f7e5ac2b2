import { FIST } from "../features.js";
import { mirrored, oval } from "../path.js";
import { bright, dull, fold, gleam, ink, line, part, placed, shade, shine, thin } from "../pen.js";

const mantle = dull(
  "M96 72C78 80 78 110 74 138Q70 176 48 194Q62 204 84 200L172 199C164 160 160 120 152 88L134 72Z",
  gleam("M72 166Q68 184 58 194", 2.5),
);

const robe = part(
  "M96 74L134 74C140 120 144 160 158 201Q142 208 128 204Q114 209 100 204Q86 208 72 201C86 160 90 120 96 74Z",
  fold("M98 146L88 204M134 146L143 204", 7),
  shade("M108 140L122 140L129 208L101 208Z"),
  line("M107 144L100 205M123 144L130 205", 1.5),
  gleam("M93 150L80 199M130 152L137 200", 3),
  ...[157, 171, 185].map((y) => shine(`M115 ${y - 5}L119 ${y}L115 ${y + 5}L111 ${y}Z`)),
);

const sash = thin(dull("M90 134Q115 140 141 134L142 143Q115 149 89 143Z"));

const staff = [
  thin(part("M178 60L187 60L186 202Q182 205 179 202Z", gleam("M181 74L181 196", 2))),
  thin(part("M182.5 7L188 28L177 28Z")),
  thin(
    part(
      mirrored(
        "M182.5 52Q168 52 164 38Q162 24 167 10Q153 24 155 42Q159 58 177 63L173 68L178 74",
        182.5,
      ),
      gleam("M161 22Q154 46 172 58", 2.4),
    ),
  ),
  thin(bright(oval(182.5, 39, 14), fold("M175 49Q191 54 195 37", 5), shine(oval(179, 35, 8)))),
];

const staffArm = [
  part(
    "M134 74C152 74 156 96 175 98C180 120 174 150 164 168C150 150 138 122 132 100Z",
    fold("M144 96Q150 130 163 156M158 104Q162 120 167 130"),
    gleam("M146 84Q152 98 166 103"),
  ),
  dull("M175 98C182 114 176 148 164 168C164 144 166 110 175 98Z"),
];

const spellArm = [
  part(
    "M96 74C80 74 78 94 72 104L60 108C54 130 62 156 72 172C86 150 96 124 100 100Z",
    fold("M90 98Q86 134 74 160"),
    gleam("M86 82Q80 100 78 112"),
    line("M72 104L79 116", 1.4),
  ),
  dull("M60 108C52 122 60 154 72 172C72 146 70 118 60 108Z"),
];

const spellHand = thin(
  bright(
    "M14 12L7 20Q-5 15 -10 6L-21 -6Q-19 -10 -15 -7L-9 -2L-17 -19Q-14 -23 -10 -18L-4 -7L-7 -25" +
      "Q-3 -28 0 -23L2 -8L4 -22Q8 -24 10 -18L8 -1L16 -8Q20 -7 18 -2L11 6Z",
    fold("M-6 3Q1 0 6 6", 2.5),
    line("M-9 -2L-6 1M-4 -7L-2 -2M2 -8L3 -3", 1.1),
  ),
);

const head = [
  bright(
    mirrored("M0 -29C-16 -29 -21 -18 -22 -2C-22 16 -28 34 -27 56L-22 50L-18 66L-10 30", 0),
    shade("M-15 -4L15 -4L15 50L-15 50Z"),
    line("M-18 0Q-19 26 -22 50M18 0Q19 26 22 50M0 -22L0 -29", 1.1),
    gleam("M-8 -25Q-20 -20 -20 8", 3),
  ),
  thin(
    bright(
      mirrored("M0 -21C-6 -25 -14 -18 -14 -6L-13 8Q-10 18 0 22", 0),
      shade("M-14 -6L-2 -2L-3 3L-12 3ZM14 -6L2 -2L3 3L12 3Z"),
      shine("M-11 -1Q-7 -3 -3 0.5Q-7 3 -11 -1ZM11 -1Q7 -3 3 0.5Q7 3 11 -1Z"),
      ink(oval(-7.4, -0.2, 1.7)),
      ink(oval(6, -0.2, 1.7)),
      line("M-15 -8Q-8 -7 -1 -1.5M15 -8Q8 -7 1 -1.5", 3.2),
      line("M-7 -14Q0 -12 7 -14M-5 -11Q0 -9 5 -11", 1),
    ),
  ),
  thin(
    bright(
      mirrored("M0 13Q-8 14 -13 6C-16 28 -9 54 0 78", 0),
      shade("M-5 19L5 19L0 44Z"),
      ink("M-5 18.5Q0 15 5 18.5Q0 20 -5 18.5Z"),
      line("M-8 28Q-7 44 -2 62M8 28Q7 44 2 62", 1),
    ),
  ),
  thin(bright(mirrored("M0 10C-8 10 -11 18 -10 32Q-7 16 0 15.5", 0))),
  thin(bright("M-1.5 -1Q-3 6 -4.5 9L0 13.5L4.5 9Q3 6 1.5 -1Z")),
];

export default [
  mantle,
  robe,
  sash,
  ...spellArm,
  ...placed({ x: 54, y: 109, scale: 0.76, turn: -14 }, spellHand),
  ...staffArm,
  ...staff,
  ...placed({ x: 182, y: 108 }, FIST),
  ...placed({ x: 115, y: 47, scale: 1.16 }, ...head),
];
