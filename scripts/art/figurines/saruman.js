import { FIST } from "../features.js";
import { mirrored, oval } from "../path.js";
import { bright, dull, fold, gleam, ink, line, part, placed, shade, shine, thin } from "../pen.js";

const mantle = dull(
  "M92 72Q78 76 76 92C74 130 72 168 60 198L172 198C164 160 162 120 156 90Q152 74 138 72Z",
);

const robe = part(
  "M96 74L134 74C140 120 144 160 156 201Q140 208 128 204Q114 209 100 204Q88 208 76 201C86 160 90 120 96 74Z",
  fold("M98 146L90 204M134 146L142 204", 7),
  shade("M108 140L122 140L127 208L103 208Z"),
  line("M107 144L102 205M123 144L128 205", 1.5),
  gleam("M93 150L83 199M130 152L135 200", 3),
  ...[160, 174, 188].map((y) => shine(`M115 ${y - 5}L119 ${y}L115 ${y + 5}L111 ${y}Z`)),
);

const sash = thin(bright("M90 134Q115 140 141 134L142 143Q115 149 89 143Z"));

const staff = [
  thin(dull("M178 60L187 60L186 202Q182 205 179 202Z", gleam("M181 64L181 196", 2))),
  thin(bright(oval(182.5, 36, 12), shine(oval(178, 32, 3.5)))),
  thin(
    part(
      mirrored(
        "M182.5 46Q172 48 168 36Q168 20 170 7Q158 24 159 40Q162 54 176 60L174 66L178 72",
        182.5,
      ),
      gleam("M165 22Q160 44 174 54", 2.4),
    ),
  ),
  thin(part("M182.5 7L187 25L178 25Z")),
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
  thin(
    bright(
      "M66 118L54 118Q46 114 40 106L43 103L50 109L44 96L48 94L55 105L54 92L58 92L61 105L66 98L69 101L67 110Z",
    ),
  ),
  part(
    "M96 74C80 74 78 94 74 108L60 114C58 134 64 154 72 168C86 150 96 124 100 100Z",
    fold("M90 98Q86 134 73 158"),
    gleam("M86 82Q80 100 78 112M66 120Q66 140 71 152"),
    line("M74 108L80 116", 1.4),
  ),
];

const head = [
  bright(
    mirrored("M0 -27C-16 -27 -22 -16 -23 0L-27 58L-20 54L-16 64L-10 30", 0),
    line("M-19 0L-22 50M19 0L22 50M-15 22L-16 54M15 22L16 54", 1.1),
  ),
  thin(
    part(
      mirrored("M0 -21C-10 -22 -14 -16 -14 -6L-13 8Q-10 18 0 22", 0),
      gleam("M-9 -11Q-6 -18 4 -17", 5),
      shine("M-11 -1Q-7 -4 -3 0Q-7 3 -11 -1ZM11 -1Q7 -4 3 0Q7 3 11 -1Z"),
      ink(oval(-7, -0.6, 1.7)),
      ink(oval(6, -0.6, 1.7)),
      line("M-14 -8Q-8 -7 -1 -2M14 -8Q8 -7 1 -2", 3),
      gleam("M-0.5 -3L-1 10", 3),
      line("M2 0L4 9M-4 9Q0 13 4 9", 1.2),
    ),
  ),
  thin(
    bright(
      mirrored("M0 12Q-8 10 -13 6C-14 28 -8 52 0 74", 0),
      shade("M-5 18L5 18L0 46Z"),
      line("M-5 17Q0 14.5 5 17", 2),
      line("M-7 18Q-7 38 -2 58M7 18Q7 38 2 58", 1),
    ),
  ),
];

export default [
  mantle,
  robe,
  sash,
  ...spellArm,
  ...staffArm,
  ...staff,
  ...placed({ x: 182, y: 108 }, FIST),
  ...placed({ x: 115, y: 48, scale: 1.12 }, ...head),
];
