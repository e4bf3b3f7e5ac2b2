import { BEARD, BOOT, FIST, manFace } from "../features.js";
import { mirrored, moved, oval } from "../path.js";
import { bright, dull, fold, gleam, ink, line, part, placed, shade, shine, thin } from "../pen.js";

const cloak = dull(
  "M90 98C78 128 72 166 66 192Q84 198 100 193L150 193Q166 198 182 190C170 160 166 124 150 98Z",
  gleam("M164 150Q168 172 175 188", 2.5),
);

const legs = [
  part("M92 152L118 156L104 182L83 180Z"),
  part("M122 156L148 152L160 180L139 182Z"),
  ...placed({ x: 91, y: 199, flip: true }, ...BOOT),
  ...placed({ x: 151, y: 199 }, ...BOOT),
];

const tunic = bright(
  "M92 98L148 98Q151 118 144 136Q152 148 157 161Q144 168 128 167L121 152L114 167L84 162L94 136Z",
  fold("M134 146L140 166M142 112Q142 124 138 134", 5),
  line("M122 104L121 152M126 162Q142 163 155 156", 1.4),
  ...[118, 126].map((y) => ink(oval(127, y, 1.7))),
);

const belt = [
  thin(dull("M93 134Q120 138 145 133L148 142Q120 147 91 143Z")),
  thin(bright(oval(128, 140, 7), ink(oval(128, 140, 2.4)))),
];

const hornArm = [
  part(
    "M142 100C156 98 166 106 172 116L171 96L188 96C193 112 194 128 186 135C176 140 156 130 144 122Z",
    fold("M150 120Q166 131 182 131", 5),
    line("M172 116Q175 120 175 125"),
  ),
  thin(dull("M169 99L190 97L193 115Q182 119 170 117Z", gleam("M174 102L175 114", 2.4))),
];

const mantle = dull(
  "M78 112C78 98 90 92 102 91L136 90C148 90 158 96 159 107Q152 113 142 110Q132 113 122 104L104 116Z",
  gleam("M134 96Q146 94 153 102M84 104Q88 97 98 96", 3),
);

const horn = [
  bright(
    "M125 82C146 92 174 88 177 55L211 62C206 104 156 112 123 88Z",
    fold("M138 93C164 104 196 96 205 68", 6),
    shade("M144 86L151 87L149 104L142 102ZM174 68L207 79L204 85L171 74Z"),
    line("M144 88L142 98M151 88L149 101M175 67Q190 78 207 78M172 74Q186 85 204 85", 1.4),
  ),
  thin(
    bright(
      moved(oval(0, 0, 20, 7.5), { x: 194, y: 58, turn: 12 }),
      ink(moved(oval(0, 0, 15, 4.2), { x: 194, y: 58, turn: 12 })),
    ),
  ),
];

const head = [
  part(
    "M0 -24C-18 -24 -22 -10 -22 2Q-22 12 -28 17Q-24 19 -20 17L-21 23Q-14 22 -10 18L12 18L22 17Q21 10 22 0C22 -12 18 -24 0 -24Z",
    line("M-18 0Q-17 10 -20 17", 1.2),
  ),
  manFace(line("M-10 -5Q-5 -7.5 -1 -4.5M4 -4.5Q9 -7.5 14 -5", 2.4)),
  BEARD,
  thin(
    part(
      "M0 -24C-16 -25 -23 -12 -19 8Q-13 2 -13 -8L-9 -6L-7 -12Q2 -11 8 -16Q10 -10 14 -9Q15 0 19 5C24 -12 16 -25 0 -24Z",
      line("M8 -16L6 -23M2 -19Q-12 -18 -16 -4", 1.2),
    ),
  ),
];

const studs = Array.from({ length: 12 }, (_, hour) =>
  ink(moved(oval(0, 40.5, 1.7), { turn: hour * 30 })),
);

// The tower of his city, which is also the classic rook.
const TOWER = mirrored(
  "M0 -26L-4 -26L-4 -19L-9 -19L-9 -25L-17 -25L-17 -12L-11 -7L-12 16L-17 19L-17 25",
  0,
);

const shield = [
  bright(oval(0, 0, 45), ...studs),
  dull(oval(0, 0, 36), gleam("M-31 4Q-32 -20 -16 -28", 3)),
  thin(
    bright(
      TOWER,
      shade("M5 -7L12 -7L13 16L6 16Z"),
      ink("M-4 25L-4 14Q0 7 4 14L4 25Z"),
      line("M-13 -8L13 -8", 1.3),
      shine(oval(-6, 2, 1.5, 6)),
    ),
  ),
];

export default [
  cloak,
  ...legs,
  tunic,
  ...belt,
  ...hornArm,
  mantle,
  ...placed({ x: 116, y: 73, scale: 1.1, turn: -6 }, ...head),
  ...horn,
  ...placed({ x: 178, y: 93, turn: -110, scale: 1.08 }, FIST),
  ...placed({ x: 72, y: 140 }, ...shield),
];
