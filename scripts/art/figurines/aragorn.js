import { BOOT, FIST, manFace, sword } from "../features.js";
import { oval } from "../path.js";
import { bright, dull, fold, gleam, line, part, placed, shade, thin } from "../pen.js";

const cloak = dull(
  "M112 84C88 80 66 100 24 92Q30 108 44 114Q34 122 22 124Q36 140 56 140Q50 150 42 156C70 166 96 156 120 140Z",
  gleam("M100 90C80 94 62 106 36 100M98 104C80 116 62 128 38 128M94 126Q78 146 56 154", 4),
  line("M100 98Q74 114 44 114M98 114Q80 136 56 140"),
);

const legs = [
  part("M98 146L120 156Q106 172 94 184L78 172Q90 162 98 146Z", fold("M110 158L92 178")),
  ...placed({ x: 73, y: 194, turn: 28 }, ...BOOT),
  part(
    "M118 142Q146 146 160 160Q164 168 162 178L142 178L140 168L114 162Z",
    fold("M122 160L144 165"),
  ),
  ...placed({ x: 152, y: 198 }, ...BOOT),
];

const coat = part(
  "M106 88L140 90Q146 110 136 132Q144 142 150 152Q138 162 126 162L120 148Q108 166 94 166Q86 162 80 156" +
    "Q98 144 102 130Q98 108 106 88Z",
  fold("M108 140Q102 152 94 162M128 140L136 158"),
  line("M126 96Q128 114 122 130L120 148", 1.4),
);

const belt = thin(dull("M101 127Q120 133 137 128L139 136Q120 141 99 135Z"));

const farArm = part("M134 92Q146 94 150 106L164 108L162 122L142 122Q134 112 134 92Z");

const swordArm = [
  part(
    "M104 92Q116 86 121 98L126 114L148 120L146 134Q124 134 114 127Q104 114 104 92Z",
    line("M126 114L120 118", 1.4),
    fold("M112 116Q118 128 130 130", 3),
  ),
  thin(dull("M131 115L148 119L146 134L128 132Z", gleam("M133 120L145 123", 2))),
];

const collar = [
  thin(dull("M102 84Q120 90 140 84L142 92Q128 102 116 98Q106 96 100 92Z")),
  thin(bright(oval(128, 96, 4))),
];

const head = [
  dull(
    "M2 -25C-14 -27 -22 -16 -24 -4Q-26 6 -36 10Q-30 14 -24 13Q-26 19 -32 22Q-16 27 -8 18L12 18Q17 22 22 19" +
      "Q19 10 21 0C22 -14 16 -24 2 -25Z",
    gleam("M-19 -4Q-20 6 -28 11M-16 6Q-17 16 -23 21", 2),
  ),
  manFace(
    shade("M-14 6Q-8 17 -3 16L-3 12Q2 9 8 12L8 16Q13 13 16 4L16 24L-15 24Z"),
    line("M-10 -6L-1 -3.5M4 -3.5L13 -6", 2.2),
    line("M-3 14Q2 13 7 14", 1.6),
  ),
  thin(
    dull(
      "M2 -25C-16 -27 -24 -12 -18 12Q-12 2 -11 -7Q-2 -10 4 -17Q8 -10 13 -8Q14 2 18 9C24 -12 18 -24 2 -25Z",
      gleam("M0 -21Q-14 -18 -16 -2M8 -20Q16 -16 18 -6", 2.4),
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
  ...placed({ x: 125, y: 66, turn: 3 }, ...head),
  ...swordArm,
  ...placed({ x: 162, y: 115, turn: 35 }, ...sword(94), FIST),
  ...placed({ x: 153, y: 128, turn: 35, scale: 0.95 }, FIST),
];
