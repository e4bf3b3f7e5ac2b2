import { BARE_FOOT, curls, FIST, hobbitFace } from "../features.js";
import { oval, scalloped } from "../path.js";
import { bright, dull, fold, gleam, gold, ink, line, part, placed, shine, thin } from "../pen.js";

const cloak = dull(
  "M98 112C78 116 70 140 42 150Q46 164 58 166Q60 180 76 178Q86 190 102 183L132 178Q142 182 149 174C141 158 140 132 130 112Z",
  gleam("M84 124Q70 148 50 155M82 146Q76 164 66 173", 4),
  line("M80 136Q72 156 58 166M86 154Q82 170 76 178"),
);

const legs = [
  ...placed({ x: 95, y: 197, flip: true, scale: 0.95, turn: 4 }, ...BARE_FOOT),
  ...placed({ x: 138, y: 197, scale: 0.95 }, ...BARE_FOOT),
  part(
    "M100 150L131 150C141 158 148 170 147 183Q138 186 129 184Q126 173 116 167Q108 174 105 185Q95 186 86 181Q90 164 100 150Z",
    fold("M122 163Q134 170 137 181M106 162Q99 171 97 181", 3.5),
    line("M87 177Q96 181 106 181M128 180Q138 182 147 179", 1.2),
  ),
];

const waistcoat = part(
  "M99 114L130 113Q129 134 134 154L122 161L116 154L110 161L96 155Q101 136 99 114Z",
  shine("M106 116L124 116L116 137Z"),
  line("M106 119L116 137M124 119L116 137L116 155M122 148Q126 150 130 147", 1.4),
  ...[141, 148].map((y) => ink(oval(113, y, 1.5))),
);

const loweredArm = [
  bright(
    "M101 117C90 118 82 128 77 139Q80 149 93 154L98 145L89 139L101 130Z",
    fold("M82 140L92 150", 3),
    line("M89 139L85 138M90 152L95 144", 1.2),
  ),
  ...placed({ x: 100, y: 151, scale: 0.7, turn: 20 }, FIST),
];

const raisedArm = bright(
  "M126 115Q140 116 149 110L157 95L169 100Q166 117 157 124Q144 132 130 131Z",
  fold("M134 127Q152 124 162 112", 3.5),
  line("M149 110L152 116M154 101L167 107", 1.3),
);

// The Ring is the set's only gold. Its hole is cut by running back along the inside.
const ring = thin(
  gold(
    "M0 -19C-25.3 -19 -25.3 19 0 19L0 12C-16 12 -16 -12 0 -12C16 -12 16 12 0 12L0 19C25.3 19 25.3 -19 0 -19Z",
    gleam("M-16 0Q-15 -15 1 -16", 3.5),
  ),
);

const hood = [
  thin(bright("M108 108L122 108L122 118L115 124L108 118Z")),
  thin(dull("M100 107L114 123Q100 131 86 123Q86 110 100 107Z", gleam("M91 119Q93 113 99 112", 2))),
  thin(dull("M126 109L116 123Q130 126 139 118Q136 110 126 109Z")),
  thin(bright("M108 128Q111 117 124 119Q121 131 108 128Z", line("M109 128L122 120", 0.9))),
];

const head = [
  dull(scalloped("M-18 13L-25 3L-24 -10L-17 -20L-5 -25L7 -25L18 -20L24 -10L25 2L19 12L0 0", 0.45)),
  ...hobbitFace(
    { x: 1, y: -0.5 },
    line("M-11 -4Q-7 -7.5 -2 -5.5M5 -5.5Q10 -8 14 -4.5", 1.6),
    line("M-3 13Q2 16 7.5 12", 1.7),
  ),
  thin(
    dull(
      scalloped(
        "M-21 -4L-22 -14L-15 -22L-4 -25L7 -25L17 -21L23 -13L21 -4L15 -11L7 -13L-1 -10L-7 -13L-14 -10",
        0.45,
      ),
      ...curls([-14, -16], [-3, -19], [8, -20], [17, -14]),
    ),
  ),
];

export default [
  cloak,
  ...legs,
  raisedArm,
  waistcoat,
  ...loweredArm,
  ...hood,
  ...placed({ x: 113, y: 92, turn: -7, scale: 0.98 }, ...head),
  ...placed({ x: 174, y: 79, turn: 30, scale: 1.05 }, ring),
  ...placed({ x: 164, y: 95, turn: -68, scale: 0.82 }, FIST),
];
