import { BOOT, FIST } from "../features.js";
import { oval } from "../path.js";
import { bright, dull, gleam, ink, line, part, placed, shade, shine, thin } from "../pen.js";

const mane = dull(
  "M124 58C146 52 156 70 182 66Q178 74 168 78C178 86 188 88 198 86Q192 98 176 98Q182 108 192 112Q170 120 150 106L112 100L96 102Q102 88 102 72Z",
  gleam("M142 64Q156 74 172 71M144 78Q164 92 186 91M148 92Q162 106 178 112", 3),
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
      "M-7 -10L-8 -40L-5 -44L-9 -47L-11 -88L20 -90L27 -68L15 -77L7 -76L6 -10Z",
      shade("M1 -10L0 -82L17 -83L27 -68L10 -70L9 -10Z"),
    ),
  ),
  thin(part("M-12 -14L11 -14L13 -8L-14 -8Z")),
];

const head = [
  thin(
    bright(
      "M-12 -16Q-20 -26 -17 -36Q14 -44 32 -16L17 -6Z",
      line("M-6 -20L-8 -37M2 -21L3 -37M8 -19L14 -33M13 -15L24 -25", 1.4),
    ),
  ),
  thin(
    bright(
      "M-15 0L15 0L14 14Q10 25 -2 25Q-14 24 -15 12Z",
      ink("M-11 13Q-2 10 8 13L6 19Q-2 17 -9 19Z"),
      shine("M-9 19L-8 13.5L-5 18L2 18L5 13.5L6 19Z"),
    ),
  ),
  part(
    "M-1 -22C-14 -22 -20 -12 -19 0L-20 21L-12 8L-5 6L-2 12L1 6L10 8L17 22L20 2C20 -12 13 -22 -1 -22Z",
    ink("M-16 -6L-3 -2L-4 3.5L-15 2ZM14 -6L-1 -2L0 3.5L12 2Z"),
    shine("M-13.5 -2.5L-5.5 0L-11 1.4ZM10.5 -2.5L2.5 0L8 1.4Z"),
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
  ...placed(
    { x: 68, y: 123, turn: -26, scale: 0.96 },
    ...blade,
    ...placed({ flip: true, scale: 1.1 }, FIST),
  ),
];
