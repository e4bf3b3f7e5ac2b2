import { BARE_FOOT, curls, FIST, hobbitFace } from "../features.js";
import { mirrored, oval, scalloped } from "../path.js";
import { bright, dull, fold, gleam, ink, line, part, placed, shine, thin } from "../pen.js";

const legs = [
  ...placed({ x: 101, y: 197, flip: true, scale: 1.2 }, ...BARE_FOOT),
  ...placed({ x: 139, y: 197, scale: 1.2 }, ...BARE_FOOT),
  part(
    mirrored("M120 166L94 164Q88 176 92 185Q102 189 112 186Q117 183 120 179"),
    line("M91 181Q102 185 114 182M149 181Q138 185 126 182", 1.3),
  ),
];

const coat = dull(mirrored("M120 137L104 138C92 144 86 162 83 178Q90 182 97 177L120 160"));

const belly = bright(
  mirrored("M120 138L110 139C99 148 92 163 99 173Q106 180 116 180L120 176"),
  fold("M100 170Q120 184 141 168", 6),
  line("M121 148Q124 162 120 176M127 168Q132 171 137 166", 1.4),
  ...[156, 163, 170].map((y) => ink(oval(118, y, 1.7))),
);

const pocketArm = [
  dull(
    "M109 138C96 138 84 146 78 157C77 165 87 171 97 172L100 162L92 158Q102 154 109 138Z",
    gleam("M100 143Q89 147 83 157", 3),
    line("M92 158L88 158", 1.3),
  ),
  ...placed({ x: 103, y: 167, scale: 0.68, turn: 10 }, FIST),
];

const appleArm = [
  dull(
    "M131 138C143 138 151 146 154 155L164 158C163 168 157 173 149 171C140 165 135 150 131 138Z",
    gleam("M138 143Q146 147 149 156", 2.6),
  ),
  thin(dull("M161 140Q162 131 171 131Q170 139 161 140Z")),
  bright(
    "M160 141C152 136 146 143 149 151Q152 160 160 158Q168 160 171 151C174 143 168 136 160 141Z",
    line("M156 143Q160 146 164 143", 1.2),
  ),
  ...placed({ x: 158, y: 160, scale: 0.68, turn: -70 }, FIST),
];

const neckerchief = thin(
  dull("M108 141Q120 147 132 141L130 148L123 150L127 157L120 154L114 157L117 150L110 148Z"),
);

const head = [
  part(scalloped("M-19 8L-25 -1L-24 -11L-17 -19L-6 -23L7 -23L18 -19L24 -11L25 -1L20 8L0 0", 0.45)),
  ...hobbitFace(
    { x: 0, y: 0 },
    ink("M-6 11Q2 13.5 10 10.5Q8 17.5 2 17.5Q-4 17.5 -6 11Z"),
    shine("M-4 12.2Q2 14.2 8 11.9Q2 17 -4 12.2Z"),
    fold("M-14 8Q-11 6 -8 9M11 8.5Q14 5.5 17 7.5", 2.2),
  ),
  thin(
    part(
      scalloped(
        "M-21 -5L-22 -14L-15 -21L-4 -24L7 -24L17 -20L23 -13L21 -4L14 -9L6 -11L-3 -10L-12 -9",
        0.5,
      ),
      ...curls([-14, -14], [-4, -18], [7, -18], [16, -13]),
    ),
  ),
];

export default [
  coat,
  ...legs,
  belly,
  ...pocketArm,
  ...appleArm,
  neckerchief,
  ...placed({ x: 119, y: 125.5, turn: -6, scale: 0.91 }, ...head),
];
