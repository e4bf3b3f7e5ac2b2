import { FIST } from "../features.js";
import { mirrored, oval } from "../path.js";
import { bright, dull, fold, gleam, ink, line, part, placed, shade, shine, thin } from "../pen.js";

const mantle = dull(
  "M96 66L70 62L78 90C78 130 72 168 58 197Q70 204 84 200L172 199C164 160 156 120 152 90L158 64L134 66Z",
  gleam("M74 170Q71 186 65 196M76 66L92 72", 2.5),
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
  thin(part("M178 60L187 60L186 202Q182 205 179 202Z", gleam("M181 74L181 196", 2))),
  thin(part("M182.5 7L188 28L177 28Z")),
  thin(
    part(
      mirrored(
        "M182.5 52Q168 52 164 38Q162 24 167 10Q153 24 155 42Q159 58 177 63L174 68L178 74",
        182.5,
      ),
      gleam("M161 22Q154 46 172 58", 2.4),
    ),
  ),
  thin(bright(oval(182.5, 39, 14), shine(oval(180, 36, 10)), gleam("M173 38Q174 29 183 29", 3))),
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
      "M68 112L60 123Q50 123 45 117L44 110L34 99Q35 94 39 96L50 105L56 105L58 97Q62 95 63 99L64 107Z",
      line("M44 110Q50 109 54 112M45 115Q50 114 53 117", 1.3),
    ),
  ),
  part(
    "M96 74C80 74 78 94 74 104L64 110C56 130 64 156 72 170C86 150 96 124 100 100Z",
    fold("M90 98Q86 134 73 158"),
    gleam("M86 82Q80 100 78 112M67 120Q66 140 71 152"),
    line("M74 104L80 116", 1.4),
  ),
];

const head = [
  bright(
    mirrored("M0 -28C-16 -28 -22 -17 -23 0L-26 56L-21 50L-17 64L-10 30", 0),
    shade("M-15 -4L15 -4L15 50L-15 50Z"),
    line("M-19 0L-21 50M19 0L21 50", 1.1),
  ),
  thin(
    bright(
      mirrored("M0 -22C-9 -24 -14 -17 -14 -6L-13 8Q-10 18 0 22", 0),
      shade("M-14 -6L-2 -2L-3 4L-12 3ZM14 -6L2 -2L3 4L12 3Z"),
      shine("M-11 -1Q-7 -3 -3 0.5Q-7 3 -11 -1ZM11 -1Q7 -3 3 0.5Q7 3 11 -1Z"),
      ink(oval(-7.4, -0.2, 1.6)),
      ink(oval(6, -0.2, 1.6)),
      line("M-14 -7Q-8 -7 -1 -1.5M14 -7Q8 -7 1 -1.5", 3),
      line("M-7 -14Q0 -12 7 -14M-6 -11Q0 -9 6 -11M2 0L3.5 9M-4 9Q0 13 4 9M0 -22L0 -28", 1.1),
    ),
  ),
  thin(
    bright(
      mirrored("M0 12Q-8 13 -13 6C-15 28 -9 54 0 76", 0),
      shade("M-6 19L6 19L0 48Z"),
      line("M-6 18Q0 15 6 18", 2.2),
      line("M-8 18Q-8 38 -2 60M8 18Q8 38 2 60", 1),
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
