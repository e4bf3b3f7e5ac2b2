import { BOOT, FIST, manFace } from "../features.js";
import { moved, oval, scalloped } from "../path.js";
import { bright, dull, fold, gleam, ink, line, part, placed, shade, thin } from "../pen.js";

const cloak = dull("M88 98C74 130 72 170 68 194L170 194C166 160 162 126 148 98Z");

const legs = [
  part("M88 156L116 160L108 184L86 184Z"),
  part("M122 160L150 156L156 184L134 184Z"),
  ...placed({ x: 94, y: 198, flip: true }, ...BOOT),
  ...placed({ x: 146, y: 198 }, ...BOOT),
];

const tunic = part(
  "M90 98L148 98Q152 120 146 138L158 170Q144 176 128 174L121 160L114 174L82 170L92 138Z",
  fold("M136 148L142 172M141 112L138 134"),
  line("M121 104L121 138M128 168Q144 170 156 164", 1.4),
  ...[116, 124, 132].map((y) => ink(oval(126, y, 1.6))),
);

const belt = [
  thin(dull("M92 138L147 137L149 147L90 148Z")),
  thin(bright("M126 135L139 135L139 150L126 150Z", ink("M130 140L135 140L135 145L130 145Z"))),
];

const mantle = part(
  scalloped(
    "M78 110L82 98L94 92L120 90L144 91L156 98L157 110L145 113L133 110L120 107L106 112L92 114",
    0.3,
  ),
  line("M140 99L143 108M149 100L151 107M131 101L133 108", 1.3),
);

const hornArm = [
  part(
    "M148 102Q162 104 170 114L168 98L184 96Q192 120 184 132Q176 140 146 124Z",
    line("M170 114L173 122", 1.5),
    fold("M152 118Q166 128 178 130"),
  ),
  thin(dull("M167 98L185 95L188 112L169 114Z", gleam("M173 100L175 111", 2))),
];

const horn = [
  bright(
    "M130 83C152 88 176 82 184 54L210 66C198 98 156 104 129 89Z",
    fold("M186 91L177 72M196 81L182 64", 4),
    line("M148 86L147 96M181 62Q192 72 204 75", 1.6),
  ),
  thin(dull(moved(oval(0, 0, 16, 6), { x: 197, y: 59, turn: 25 }))),
];

const head = [
  part(
    "M0 -25C-18 -25 -23 -10 -22 4Q-22 14 -26 21Q-16 25 -10 18L12 18Q18 24 26 20Q22 12 22 2C23 -12 18 -25 0 -25Z",
    line("M-18 0Q-17 12 -20 20", 1.2),
  ),
  manFace(
    shade("M-15 4Q-8 14 -4 11Q2 9 8 11Q12 12 16 3L16 24L-15 24Z"),
    line("M-10 -6L-1 -4M4 -4L13 -6", 2.2),
    line("M-3 14Q2 13 7 14", 1.8),
  ),
  thin(
    part(
      "M0 -25C-16 -26 -23 -12 -19 8Q-12 -2 -11 -10Q-2 -10 3 -16Q8 -10 13 -9Q14 0 19 7C24 -12 16 -26 0 -25Z",
      line("M3 -16L1 -24M-4 -19Q-13 -17 -16 -6", 1.2),
    ),
  ),
];

const studs = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((hour) =>
  ink(moved(oval(0, 39.5, 1.6), { turn: hour * 30 })),
);

const shield = [
  bright(oval(0, 0, 44), ...studs),
  part(
    oval(0, 0, 35),
    ...[0, 45, 90, 135, 180, 225, 270, 315].map((turn) =>
      shade(moved("M-4 12L0 31L4 12Z", { turn })),
    ),
    gleam("M-29 0Q-27 -26 0 -29", 4),
  ),
  bright(oval(0, 0, 12)),
];

export default [
  cloak,
  ...legs,
  tunic,
  ...belt,
  ...hornArm,
  mantle,
  ...placed({ x: 118, y: 74 }, ...head),
  ...horn,
  ...placed({ x: 175, y: 91, turn: -100 }, FIST),
  ...placed({ x: 76, y: 144 }, ...shield),
];
