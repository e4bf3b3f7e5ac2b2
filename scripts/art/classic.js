// The classic set, in the Staunton style.

import { mirrored, oval } from "./path.js";
import { bright, dull, fold, gleam, ink, line, part, shine, thin, turned } from "./pen.js";

/** A turned ring, `reach` to each side. @param {number} y @param {number} reach */
function collar(y, reach, thickness = 12) {
  const [x, low] = [120 - reach, y + thickness];
  return bright(mirrored(`M120 ${y}L${x + 6} ${y}C${x - 2} ${y} ${x - 2} ${low} ${x + 6} ${low}`));
}

/** @param {number} reach */
function foot(reach) {
  const x = 120 - reach;
  return [
    part(
      mirrored(`M120 186L${x + 20} 186C${x + 6} 188 ${x + 2} 198 ${x + 6} 208`),
      gleam(`M${x + 14} 198Q${x + 26} 191 124 193`, 4),
    ),
    turned(mirrored(`M120 206L${x + 6} 206Q${x} 207 ${x} 214L${x} 220Q${x} 224 ${x + 4} 224`)),
  ];
}

/** @param {number} top @param {number} neck @param {number} reach */
function stem(top, neck, reach) {
  const x = 120 - neck;
  return part(
    mirrored(`M120 ${top}L${x} ${top}C${x + 2} ${top + 28} ${x - 4} 174 ${120 - reach} 190`),
    gleam(`M${x + 11} ${top + 8}Q${x + 11} 170 ${136 - reach} 186`, 6),
  );
}

/** @type {[number, number][]} */
const PEARLS = [
  [42, 62],
  [78, 38],
  [120, 28],
  [162, 38],
  [198, 62],
];

/** @type {Record<string, import("./pen.js").Part[]>} */
export const CLASSIC = {
  king: [
    stem(140, 30, 52),
    ...foot(72),
    bright(mirrored("M120 10L109 10L112 27L95 24L95 46L112 43L110 62")),
    part(
      mirrored("M120 76C100 54 56 54 52 84C50 106 76 116 82 136"),
      fold("M104 128C100 104 84 80 70 82M136 128C140 104 156 80 170 82", 5),
      gleam("M66 98C54 78 76 64 96 74", 5),
    ),
    bright(mirrored("M120 56C106 56 100 68 103 82Q112 108 112 134")),
    collar(128, 44),
    collar(140, 36, 9),
  ],
  queen: [
    stem(146, 30, 52),
    ...foot(70),
    part(
      mirrored("M120 30Q114 72 102 92Q86 72 78 40Q80 78 76 100Q56 86 42 62Q60 110 82 140"),
      fold("M102 92Q104 114 108 134M76 100Q84 118 94 134M138 92Q136 114 132 134", 4),
      fold("M164 100Q156 118 146 134", 4),
      gleam("M83 72Q88 104 98 128M118 66Q114 100 117 126", 4),
    ),
    ...PEARLS.map(([x, y]) => bright(oval(x, y, 11))),
    collar(134, 44),
    collar(146, 36, 9),
  ],
  rook: [
    part(
      mirrored("M120 90L82 90C82 130 80 166 70 190"),
      line("M82 122L158 122M80 152L160 152M120 100L120 122M102 122L101 152M138 122L139 152"),
      line("M120 152L120 180"),
      gleam("M93 104Q93 150 85 180", 6),
    ),
    ...foot(70),
    collar(177, 54, 10),
    dull(mirrored("M120 82L66 82L80 102")),
    part(
      mirrored("M120 38L106 38L106 58L90 58L90 38L64 38L64 80Q64 86 70 86"),
      gleam("M74 46L74 80", 5),
    ),
  ],
  bishop: [
    stem(146, 20, 44),
    ...foot(64),
    bright(oval(120, 32, 12)),
    part(
      "M120 42Q132 50 141 61L118 96L127 102L149 71C166 96 168 124 144 142L96 142C64 118 78 72 120 42Z",
      gleam("M94 124C84 102 96 76 113 61", 7),
    ),
    collar(138, 40),
    collar(150, 29, 8),
  ],
  knight: [
    dull(
      "M114 38C176 34 204 96 178 192L150 190Z",
      line("M142 58L152 45M156 74L171 63M165 95L184 87M168 118L191 114M168 142L192 141", 2.4),
      line("M166 166L191 168", 2.4),
    ),
    dull("M88 54Q84 36 88 24Q102 32 108 48Z"),
    part(
      "M70 190C68 156 104 144 112 114C102 122 90 122 82 124C74 130 72 142 62 144Q56 144 55 140" +
        "L62 129L49 138C38 136 32 126 36 116C48 98 60 84 66 70Q76 52 100 46Q106 32 118 24" +
        "Q124 36 123 48C166 60 178 120 168 190Z",
      line("M112 114Q123 104 121 88M113 47Q113 40 117 34", 3),
      fold("M116 116Q132 104 126 82M126 122C122 148 104 160 100 184", 7),
      gleam("M48 110Q66 88 74 72M84 182Q86 164 102 148", 5),
      ink("M76 84Q82 72 95 73Q92 86 76 84Z"),
      shine(oval(86, 78, 1.8)),
      ink(oval(47, 119, 3, 4)),
    ),
    ...foot(68),
  ],
  pawn: [
    stem(126, 16, 40),
    ...foot(56),
    part(oval(120, 90, 30), gleam("M101 94Q100 73 121 70", 7)),
    thin(collar(116, 34)),
  ],
};
