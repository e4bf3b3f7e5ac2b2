import { BOOT, FIST } from "../features.js";
import { mirrored, oval } from "../path.js";
import { bright, dull, fold, gleam, ink, line, part, placed, shade, shine, thin } from "../pen.js";

const legs = [
  part("M100 166L130 168L124 190L100 190Z"),
  part("M134 168L166 162Q176 174 172 190L144 190Z"),
  ...placed({ x: 110, y: 199, flip: true, scale: 0.95 }, ...BOOT),
  ...placed({ x: 156, y: 199, scale: 1.02 }, ...BOOT),
];

const body = [
  dull("M96 154L170 152L175 176L162 172L156 181L146 173L136 183L126 173L112 180L96 174Z"),
  part(
    "M98 112L168 110Q180 134 170 158Q134 168 98 158Z",
    line("M100 134Q136 148 174 132M100 145Q136 158 174 144"),
    gleam("M108 141Q126 148 144 146M108 152Q126 158 144 156", 2.5),
  ),
  thin(dull("M96 155Q134 164 171 154L172 163Q134 173 96 164Z")),
  thin(bright(oval(137, 164, 7), ink(oval(137, 164, 2.5)))),
];

const arm = [
  part(
    "M168 120Q190 118 196 144Q196 156 184 166L172 158L180 144L168 136Z",
    line("M180 144L186 142"),
  ),
  ...placed({ x: 177, y: 162, flip: true, turn: -40, scale: 1.1 }, FIST),
  thin(bright("M176 112L196 98L190 122Z")),
  part(
    "M158 112Q176 102 190 116Q196 126 195 134Q174 138 160 126Z",
    gleam("M166 113Q178 110 185 118"),
    line("M164 123Q178 132 194 128"),
  ),
];

const head = [
  thin(part(mirrored("M0 -4L-22 -4L-38 -12Q-36 6 -22 12", 0), fold("M-33 -5L-23 6M33 -5L23 6", 3))),
  bright(
    mirrored("M0 -16L-22 -14L-23 4Q-29 16 -20 25Q-12 31 0 31", 0),
    ink("M-20 -6L-3 -1Q-10 8 -18 2ZM20 -6L3 -1Q10 8 18 2Z"),
    shine("M-16 -2L-7 0.6Q-12 5 -16 -2ZM16 -2L7 0.6Q12 5 16 -2Z"),
    ink(oval(-3.5, 9, 1.8, 2.2)),
    ink(oval(3.5, 9, 1.8, 2.2)),
    line("M-8 10Q0 -1 8 10", 1.4),
    ink("M-17 21Q0 11 17 21Q0 20 -17 21Z"),
    fold("M-10 25Q0 22 10 25", 2.5),
  ),
  ...[-1, 1].map((s) =>
    thin(
      bright(
        `M${s * 8} 20Q${s * 11} 14 ${s * 17} 7Q${s * 19} 16 ${s * 16} 22Z`,
        shine(oval(s * 14, 15, 8)),
      ),
    ),
  ),
  thin(bright("M-6 -32L0 -56L6 -32Z")),
  thin(bright("M-21 -19L-29 -44L-11 -29Z")),
  thin(bright("M21 -19L29 -44L11 -29Z")),
  part(
    mirrored("M0 -35C-16 -35 -25 -24 -25 -10", 0),
    gleam("M-18 -18Q-16 -29 -4 -30", 4),
    line("M0 -35L0 -12"),
  ),
  thin(
    dull(
      mirrored("M0 -13L-26 -16L-26 -7L-5 -4L0 3", 0),
      ...[-20, -10, 0, 10, 20].map((x) => shine(oval(x, -8 - Math.abs(x) / 7, 1.5))),
    ),
  ),
];

// Its battlements echo the classic rook.
const shield = [
  bright("M40 68L54 68L54 80L65 80L65 66L79 66L79 80L90 80L90 68L104 68L102 198Q74 208 44 198Z"),
  part(
    "M48 88L96 88L95 192Q74 199 51 192Z",
    line("M64 88L65 198M80 88L80 198", 1.4),
    gleam("M55 92L57 188", 3),
  ),
  ...[100, 170].map((y) =>
    thin(
      dull(
        `M42 ${y}L103 ${y}L103 ${y + 11}L42 ${y + 11}Z`,
        ...[50, 65, 80, 95].map((x) => shine(oval(x, y + 5.5, 2))),
      ),
    ),
  ),
  bright(
    "M72 121L88 140L72 160L56 140Z",
    shade("M72 121L90 140L72 162Z"),
    line("M56 140L88 140", 1.2),
  ),
];

export default [...legs, ...body, ...arm, ...placed({ x: 138, y: 104 }, ...head), ...shield];
