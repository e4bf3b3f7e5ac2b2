import { BEARD, BOOT, FIST, manFace, sword } from "../features.js";
import { oval } from "../path.js";
import { bright, dull, fold, gleam, line, part, placed, thin } from "../pen.js";

const cloak = dull(
  "M112 84C90 78 76 96 54 94Q36 92 24 84C24 102 34 110 42 114Q34 124 20 126C30 140 46 142 56 141Q52 152 44 158C72 168 98 156 120 140Z",
  gleam("M100 88C80 96 56 108 32 96M98 102C82 114 62 132 34 131M94 124Q80 146 58 156", 4),
  line("M100 96C80 104 64 116 42 114M98 112Q82 136 56 141"),
);

const legs = [
  part(
    "M99 142L121 152C112 164 102 176 90 184L75 172C86 164 93 154 99 142Z",
    fold("M112 156Q102 170 90 178"),
  ),
  ...placed({ x: 70, y: 194, turn: 30 }, ...BOOT),
  part(
    "M118 140C136 141 152 146 162 156Q167 164 163 178L143 178L142 166C132 164 122 162 114 158Z",
    fold("M122 158Q136 162 146 163"),
  ),
  ...placed({ x: 153, y: 198 }, ...BOOT),
];

const coat = part(
  "M104 88L142 89Q150 108 138 131Q146 137 151 145Q142 155 128 157L121 144Q110 158 94 162Q80 158 70 146" +
    "Q94 143 102 129Q96 108 104 88Z",
  fold("M108 138Q100 150 88 156M130 139L138 152"),
  line("M128 96Q130 114 124 130L121 144M75 146Q83 154 97 157", 1.4),
);

const belt = thin(dull("M101 127Q120 133 137 128L139 136Q120 141 99 135Z"));

const farArm = part("M134 92Q146 94 150 106L164 108L162 122L142 122Q134 112 134 92Z");

const swordArm = [
  part(
    "M101 94Q114 84 122 98L126 113L148 120L146 134Q124 135 113 128Q101 114 101 94Z",
    line("M126 113L119 118", 1.4),
    fold("M111 116Q118 129 130 131", 3),
  ),
  thin(
    dull(
      "M130 114L148 119L146 134L127 133Z",
      gleam("M133 119L145 122", 2),
      line("M136 116L133 133", 1),
    ),
  ),
  thin(bright("M98 104Q96 88 110 87Q122 88 124 102Q110 100 98 104Z")),
];

const collar = [
  thin(dull("M102 84Q120 90 140 84L142 92Q128 102 116 98Q106 96 100 92Z")),
  thin(bright(oval(128, 96, 4))),
];

const head = [
  dull(
    "M2 -25C-12 -27 -21 -18 -24 -8Q-27 0 -35 2Q-31 6 -25 6Q-27 13 -34 16Q-27 19 -21 16L-22 22Q-12 22 -8 16L12 16L20 17" +
      "Q19 8 21 -2C22 -14 16 -24 2 -25Z",
    gleam("M-19 -10Q-21 -1 -28 3M-17 2Q-19 12 -26 15", 2),
  ),
  manFace(line("M-10 -6L-1 -4M4 -4L14 -6", 2.2)),
  BEARD,
  thin(
    dull(
      "M2 -25C-16 -27 -24 -12 -19 12Q-13 5 -12 -6L-9 -3L-7 -11Q0 -11 5 -17Q8 -11 13 -9Q15 0 18 6C24 -12 18 -24 2 -25Z",
      gleam("M1 -21Q-14 -18 -16 -2M8 -20Q16 -16 18 -6", 2.4),
    ),
  ),
];

export default [
  cloak,
  ...legs,
  farArm,
  coat,
  belt,
  ...collar,
  ...swordArm,
  ...placed({ x: 126, y: 66, turn: 4, scale: 1.06 }, ...head),
  ...placed({ x: 163, y: 116, turn: 37 }, ...sword(97), FIST),
  ...placed({ x: 153, y: 129, turn: 37, scale: 0.95 }, FIST),
];
