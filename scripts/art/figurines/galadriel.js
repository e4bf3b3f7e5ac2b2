import { mirrored, moved, oval, scalloped } from "../path.js";
import { bright, dull, fold, gleam, gold, hollow, ink, line, part, placed, shade, shine, thin } from "../pen.js";
import { BARE_FOOT, BOOT, curls, eyes, FIST, hobbitFace, manFace, NOSE, sword } from "../features.js";

const hairBehind = part(
  "M112 35C92 35 90 54 89 68C88 84 76 92 76 108C76 122 68 128 66 138Q84 140 94 126L132 120" +
    "Q146 112 140 96C134 80 136 70 135 58C134 44 126 35 112 35Z",
  fold("M92 72C90 92 80 100 82 118M132 70Q130 90 136 104", 3),
  line("M88 86C80 100 84 120 74 134", 1.2),
);

const gown = bright(
  "M101 116C94 138 72 146 66 172Q63 188 55 198Q70 208 88 204Q104 211 120 206Q138 211 152 204" +
    "Q170 208 185 198Q174 186 170 170C162 144 136 138 127 116Z",
  fold("M104 136C92 156 86 180 86 204M124 136C140 156 148 180 152 204M132 138C156 156 160 184 170 203", 7),
  fold("M114 146Q116 180 120 206M96 142C78 160 76 184 70 202", 4),
  line("M100 146C90 166 88 186 88 204M130 146C144 166 150 186 152 204", 1.4),
  line("M60 191Q120 210 180 190", 1.2),
);

const bodice = bright(
  "M108 74L120 74Q120 82 134 85Q134 104 126 120L114 130L102 120Q94 104 94 86Q108 82 108 74Z",
  line("M101 85Q114 102 127 85", 1.5),
  fold("M104 106Q114 112 126 105", 2.5),
);

const girdle = thin(dull("M101 117L114 125L127 117L129 123L117 132L119 158L114 165L110 158L111 132L99 123Z"));

const loweredArm = [
  thin(bright("M74 126Q66 132 60 140Q62 144 67 141L66 146Q74 146 81 133Z")),
  bright(
    "M97 85C86 88 86 108 72 124C76 138 78 150 76 162C92 150 96 126 101 104Z",
    fold("M94 106Q88 132 80 152", 3.5),
  ),
];

const raisedArm = [
  thin(bright("M160 92L171 72Q168 64 171 61L177 66L185 61Q186 70 179 75L170 98Z")),
  bright(
    "M129 84Q142 86 152 96L162 84L174 90C178 112 170 134 158 150C156 132 150 118 142 112Q132 106 128 98Z",
    fold("M154 100Q162 120 160 140M167 96Q170 112 165 128", 3.5),
    line("M152 96Q150 102 151 108", 1.3),
  ),
];

const star = thin(
  bright(
    mirrored("M0 -27L-4.5 -11L-15 -15L-11 -4.5L-27 0L-11 4.5L-15 15L-4.5 11L0 25", 0),
    shade("M0 0L0 -27L5 -11ZM0 0L27 0L11 5ZM0 0L0 25L-5 11ZM0 0L-27 0L-11 -5Z"),
    shine(oval(0, 0, 6)),
  ),
);

const head = [
  thin(
    bright(
      "M-14 -6Q-14 -19 0 -19Q15 -19 15 -6C16 8 9 19 2 19C-6 19 -14 8 -14 -6Z",
      ...eyes(0),
      line("M-10 -4Q-6 -7 -1 -5M4 -5Q9 -7 13 -4M0 7.5Q2 9 4 7.5", 1.1),
      line("M-2.5 12Q2 15.5 6 12", 1.8),
    ),
  ),
  thin(
    part(
      "M1 -23C-16 -25 -22 -10 -20 6C-18 22 -24 30 -20 46Q-18 52 -20 58C-6 46 -12 30 -12 16Q-16 -6 1 -16Z",
      gleam("M-17 -6C-18 14 -14 20 -17 42", 2.5),
    ),
  ),
  thin(part("M1 -23C16 -25 22 -10 21 6C20 20 25 30 20 44Q18 50 19 54C9 42 14 30 14 16Q17 -6 1 -16Z")),
  thin(
    bright(
      mirrored("M1 -38L-5 -24L-12 -31L-14 -21L-21 -25L-19 -12Q-8 -16 1 -10", 1),
      ink("M1 -24L4 -19L1 -14L-2 -19Z"),
    ),
  ),
];

export default [
  hairBehind,
  gown,
  ...loweredArm,
  ...raisedArm,
  bodice,
  girdle,
  ...placed({ x: 113, y: 59 }, ...head),
  ...placed({ x: 179, y: 46 }, star),
];
