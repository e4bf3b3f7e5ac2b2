import { BEARD, BOOT, FIST, manFace } from "../features.js";
import { moved, oval } from "../path.js";
import { bright, dull, fold, gleam, ink, line, part, placed, shade, thin } from "../pen.js";

const cloak = dull(
  "M88 98C76 130 74 170 70 194L172 196C166 160 162 126 150 98Z",
  line("M158 140L165 194"),
);

const legs = [
  part("M88 156L116 160L106 184L84 184Z"),
  part("M122 160L150 156L158 184L136 184Z"),
  ...placed({ x: 93, y: 198, flip: true, scale: 1.05 }, ...BOOT),
  ...placed({ x: 148, y: 198, scale: 1.05 }, ...BOOT),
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

const mantle = bright(
  "M76 114Q78 96 98 92L140 90Q158 92 162 108L155 107L155 115L148 110L144 117L138 110L132 114L128 106L120 104L104 116Z",
  fold("M138 98L140 108M147 98L150 108M130 100L132 108", 2.5),
);

const hornArm = [
  part(
    "M148 102Q162 104 170 116L168 102L185 100Q194 122 186 134Q176 142 146 126Z",
    line("M170 116L173 124", 1.5),
    fold("M152 120Q166 130 180 132"),
  ),
  thin(dull("M166 101L186 98L190 116L169 118Z", gleam("M173 103L175 115", 2))),
];

const horn = [
  bright(
    "M124 85C150 92 176 86 182 56L210 66C202 102 156 110 123 90Z",
    fold("M190 92L180 74M199 81L183 66", 4),
    line("M146 88L144 99M151 89L150 101M180 63Q191 74 206 76", 1.6),
  ),
  thin(
    dull(
      moved(oval(0, 0, 16.5, 6), { x: 196, y: 60, turn: 20 }),
      ink(moved(oval(0, 0, 12, 3.4), { x: 196, y: 60, turn: 20 })),
    ),
  ),
];

const head = [
  part(
    "M0 -24C-18 -24 -22 -10 -22 2Q-22 12 -26 18L-20 17L-20 23L-10 18L12 18L21 19Q22 10 22 0C22 -12 18 -24 0 -24Z",
    line("M-18 0Q-17 10 -20 17", 1.2),
  ),
  manFace(line("M-10 -5Q-5 -7 -1 -4.5M4 -4.5Q9 -7 14 -5", 2.2)),
  BEARD,
  thin(
    part(
      "M0 -24C-16 -25 -23 -12 -19 8Q-13 2 -13 -8L-9 -6L-7 -12Q2 -11 8 -16Q10 -10 14 -9Q15 0 19 5C24 -12 16 -25 0 -24Z",
      line("M8 -16L6 -23M2 -19Q-12 -18 -16 -4", 1.2),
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
  ...placed({ x: 117, y: 73, scale: 1.02 }, ...head),
  ...horn,
  ...placed({ x: 176, y: 94, turn: -105, scale: 1.08 }, FIST),
  ...placed({ x: 74, y: 143 }, ...shield),
];
