import { BOOT, FIST } from "../features.js";
import { oval } from "../path.js";
import { bright, dull, gleam, ink, line, part, placed, shade, shine, thin } from "../pen.js";

const mane = dull(
  "M124 56C146 50 158 66 184 62Q178 72 168 76Q182 84 200 82Q190 96 174 96Q182 106 194 110Q172 118 150 106L112 100Z",
  gleam("M140 62Q156 72 174 68M144 76Q164 90 186 88M148 92Q162 106 180 110", 3),
);

const legs = [
  part("M142 146L120 158Q136 174 148 184L164 170Q152 162 142 146Z", gleam("M134 160L148 174")),
  ...placed({ x: 169, y: 194, turn: -28, flip: true }, ...BOOT),
  part(
    "M122 142Q94 146 80 160Q76 168 78 178L98 178L101 170L126 164Z",
    gleam("M108 151Q92 155 85 164"),
  ),
  ...placed({ x: 88, y: 198, flip: true }, ...BOOT),
  thin(bright("M80 160L68 160L77 176Q90 178 94 168Q90 158 80 160Z")),
];

const body = [
  dull(
    "M104 136L142 136L154 160L140 158L134 172L124 162L114 174L108 158L96 158Z",
    gleam("M114 144L113 164M130 144L134 162", 2.5),
  ),
  part(
    "M96 94L150 94Q152 118 140 138L106 138Q94 118 96 94Z",
    line("M98 112Q110 120 121 112Q134 121 148 111M121 98L122 136M104 124Q122 131 144 123"),
    gleam("M102 108Q108 101 117 104M126 104Q134 101 141 105", 4),
  ),
  thin(bright("M104 133Q122 138 142 133L144 142Q122 147 102 142Z", ink(oval(122, 140, 2.4)))),
];

const farArm = [
  part(
    "M146 100Q166 104 174 126Q174 136 164 148L152 142L158 128L146 118Z",
    gleam("M156 110Q164 116 166 126"),
    line("M158 128L164 126"),
  ),
  ...placed({ x: 157, y: 146, flip: true, turn: -50 }, FIST),
  bright("M138 94Q156 86 166 104L164 112Q148 114 140 104Z", line("M142 101Q152 109 165 106", 1.3)),
];

const swordArm = [
  part(
    "M100 98Q88 102 86 118L72 116L68 130Q84 138 96 132Q104 122 106 110Z",
    gleam("M93 108L90 122"),
    line("M86 118L90 124"),
  ),
  bright("M106 92Q90 88 84 106L87 112Q100 112 107 102Z", line("M104 100Q96 108 85 106", 1.3)),
];

const blade = [
  thin(dull("M-3.5 -12L3.5 -12L3.5 18L-3.5 18Z")),
  thin(
    bright(
      "M-7 -10L-10 -86L14 -88L27 -74L8 -74L6 -10Z",
      shade("M1 -10L0 -81L18 -80L27 -74L8 -74L8 -10Z"),
    ),
  ),
];

const head = [
  thin(
    bright(
      "M-15 -14L-22 -30L-12 -28L-10 -38L-1 -32L6 -39L10 -30L20 -32L18 -22L27 -19L17 -8Z",
      line("M-12 -28L-8 -18M-1 -32L0 -20M10 -30L6 -19M18 -22L11 -15", 1.3),
    ),
  ),
  thin(
    bright(
      "M-15 0L15 0L14 14Q10 24 -2 24Q-14 23 -15 12Z",
      ink("M-11 12Q-2 9 8 12L6 19Q-2 17 -9 19Z"),
      shine("M-9 12L-7 17L-5 11.5L1 11.5L4 17L6 12Z"),
    ),
  ),
  part(
    "M-1 -22C-14 -22 -20 -12 -19 0L-19 20L-12 8L-5 6L-2 11L1 6L10 8L16 21L20 2C20 -12 13 -22 -1 -22Z",
    ink("M-16 -6L-3 -2L-4 3L-15 1ZM14 -6L-1 -2L0 3L12 1Z"),
    shine("M-13 -2.5L-6 -0.5L-11 1ZM10 -2.5L3 -0.5L8 1Z"),
    gleam("M-14 -9Q-12 -18 -4 -18M-2 -14L-2 8", 3),
  ),
];

export default [
  mane,
  ...legs,
  ...body,
  ...farArm,
  ...swordArm,
  ...placed({ x: 120, y: 76 }, ...head),
  ...placed({ x: 68, y: 122, turn: -24 }, ...blade, ...placed({ flip: true, scale: 1.1 }, FIST)),
];
