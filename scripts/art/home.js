// The backdrop of the home page: a chessboard between morning in the West and fire in the East.

import { svg } from "./mould.js";
import { moved, oval, rounded, scalloped } from "./path.js";
import { dice, gradient } from "./scenery.js";

const HORIZON = 336;
const SUN = { x: 600, y: 128 };

/** @param {string} d @param {string} paint a colour, or the id of a gradient */
function fill(d, paint) {
  return `<path d="${d}" fill="${paint.startsWith("#") ? paint : `url(#${paint})`}"/>`;
}

/** @param {string} id @param {string} colour @param {number} x @param {number} y @param {number} radius */
function glow(id, colour, x, y, radius) {
  const stops = `<stop stop-color="${colour}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/>`;
  return `<radialGradient id="${id}">${stops}</radialGradient>${fill(oval(x, y, radius), id)}`;
}

/** The dark squares of a board that runs toward the horizon. */
function darkSquares() {
  const rows = [HORIZON, 350, 370, 399, 440];
  /** @param {number} column @param {number} row */
  const corner = (column, row) =>
    `${rounded(600 + column * (rows[row] - 225) * 0.74)} ${rows[row]}`;
  let d = "";
  for (let row = 0; row < rows.length - 1; row++) {
    for (let column = -8 + (row % 2); column < 8; column += 2) {
      d += `M${corner(column, row)} ${corner(column + 1, row)} ${corner(column + 1, row + 1)} ${corner(column, row + 1)}Z`;
    }
  }
  return d;
}

/** @param {number} x @param {number} y @param {number} scale @param {string} colour */
function cloud(x, y, scale, colour) {
  const d = scalloped("M-110 0L-74 -9L-44 -22L-4 -28L34 -20L68 -9L110 0", 0.26);
  return fill(moved(d.replace(/C[^C]*Z$/, "Z"), { x, y, scale }), colour);
}

/** A peak, with its face toward the sun lit. @param {number[]} place x, y and height @param {string[]} colours */
function peak([x, y, height], [dark, lit, snow]) {
  const place = { x, y, scale: height / 100, flip: x > SUN.x };
  return [
    fill(moved("M0 0L14 20L24 22L48 58L58 60L92 100L-96 100L-56 52L-44 50L-16 14Z", place), dark),
    fill(moved("M0 0L14 20L24 22L48 58L58 60L92 100L22 100L6 70L12 50L-4 28Z", place), lit),
    snow
      ? fill(
          moved("M0 0L14 20L24 22L33 36L19 31L15 44L4 28L-8 36L-12 24L-26 27L-16 14Z", place),
          snow,
        )
      : "",
  ].join("");
}

/** @param {number} x @param {number} y @param {number} scale */
function tree(x, y, scale) {
  const crown = scalloped("M-20 -20L-31 -34L-24 -52L-6 -62L14 -59L29 -45L28 -27L10 -18", 0.36);
  return [
    fill(moved("M-7 2Q-2 -10 -3 -26L4 -26Q3 -10 8 2Z", { x, y, scale }), "#5b4127"),
    fill(moved(crown, { x, y, scale }), "#47763f"),
    fill(moved(crown, { x: x + 5 * scale, y: y - 15 * scale, scale: scale * 0.72 }), "#7ba753"),
  ].join("");
}

/** The Ring, round the rising sun. */
function sunrise() {
  const rays = Array.from({ length: 18 }, (_, i) =>
    moved("M0 0L-34 -520L34 -520Z", { ...SUN, turn: i * 20 }),
  );
  const ring = `<circle cx="${SUN.x}" cy="${SUN.y}" fill="none"`;
  return [
    glow("dawn", "#fff8d8", SUN.x, SUN.y, 300),
    `<path d="${rays.join("")}" fill="url(#dawn)" opacity=".55"/>`,
    fill(oval(SUN.x, SUN.y, 62), "#fffdf0"),
    `${ring} r="70" stroke="#a86c14" stroke-width="21"/>`,
    `${ring} r="70" stroke="url(#gold)" stroke-width="17"/>`,
    `${ring} r="73" stroke="#fffbe0" stroke-width="3.5" stroke-linecap="round" stroke-dasharray="0 232 96 14 10 200"/>`,
  ];
}

function west() {
  return [
    fill("M0 170Q90 130 190 178T400 232Q520 254 660 340L0 340Z", "#8fb58a"),
    ...[
      [232, 200, 0.42],
      [256, 212, 0.34],
      [418, 240, 0.36],
      [440, 246, 0.28],
    ].map(([x, y, scale]) => tree(x, y, scale)),
    fill("M126 132L126 108L138 108L138 140Z", "#a5623e"),
    '<path d="M132 102q-9-9 1-16t3-18" fill="none" stroke="#fff" stroke-opacity=".6" stroke-width="5" stroke-linecap="round"/>',
    fill("M0 132Q60 98 130 128T300 246Q420 290 590 330L590 340L0 340Z", "meadow"),
    tree(48, 122, 1.55),
    fill(oval(104, 166, 23), "#d9b071"),
    fill(oval(104, 166, 18), "#2f6b45"),
    fill(`${oval(104, 166, 3)}${oval(152, 176, 7)}${oval(58, 162, 7)}`, "#ffe08a"),
    fill("M0 250Q130 220 280 276T560 336L0 340Z", "#6f9a4c"),
  ];
}

function east() {
  const roll = dice(3019);
  const embers = Array.from({ length: 26 }, () =>
    oval(800 + 390 * roll(), 20 + 200 * roll(), 1 + 1.4 * roll()),
  );
  return [
    glow("fire", "#ff8a2a", 890, 104, 130),
    cloud(930, 66, 0.75, "#5a3030c0"),
    cloud(1010, 44, 1.1, "#3a2226d0"),
    cloud(1150, 30, 1.3, "#2a1a1fe0"),
    fill("M720 330Q838 230 868 108L882 114L894 106L910 110Q944 230 1080 330Z", "#4d3432"),
    fill("M720 330Q838 230 868 108L882 114Q868 220 830 330Z", "#7a4f40"),
    fill(
      "M868 108L882 114L894 106L910 110L920 146L906 128L908 196L896 138L886 150L872 214L877 134L860 140Z",
      "lava",
    ),
    fill("M876 112Q872 92 880 78Q882 96 888 98Q886 78 896 62Q896 90 906 86L903 109Z", "#ffd05a"),
    glow("eye", "#ff9d3c", 1108, 58, 52),
    fill(
      "M1050 300L1070 210L1078 214L1082 150L1090 156L1092 104L1082 90Q1078 56 1090 28Q1090 68 1102 80L1114 80" +
        "Q1126 68 1126 28Q1138 56 1134 90L1124 104L1126 156L1134 150L1138 214L1146 210L1166 300Z",
      "#1f161a",
    ),
    fill(`${oval(1108, 58, 7, 11)}${oval(1108, 120, 2.5, 6)}${oval(1103, 168, 2.5, 6)}`, "#ffb347"),
    fill(
      "M610 340L700 300L730 306L790 256L820 272L870 236L920 262L980 206L1010 226L1050 190L1090 226L1160 168L1200 196L1200 340Z",
      "ash",
    ),
    fill(embers.join(""), "#ffb347c0"),
  ];
}

export function home() {
  return svg(
    1200,
    440,
    gradient("sky", "0 0 1 0", ["#6fb0d0", "#b4d8d4", "#f9e3a6", "#f3bd72", "#b5573a", "#3f2329"]),
    gradient("haze", "0 0 0 1", ["#ffe9b000", "#ffe9b000", "#ffe2a8d0"]),
    gradient("gold", "0 0 1 1", ["#fff0b0", "#f2c14b", "#c98d1a", "#f2c14b"]),
    gradient("meadow", "0 0 1 1", ["#a6c765", "#7fa953", "#b9c27a"]),
    gradient("ash", "0 0 1 0", ["#b99a78", "#8a6a58", "#6b5048", "#55403e"]),
    gradient("lava", "0 0 0 1", ["#ffc24a", "#f0702a", "#b5371a"]),
    gradient("dusk", "0 0 1 0", ["#fff3c400", "#fff3c400", "#5a200a50"]),
    gradient("mist", "0 0 0 1", ["#ffe9b890", "#ffe9b800", "#2a170630"]),
    fill("M0 0L1200 0L1200 340L0 340Z", "sky"),
    ...sunrise(),
    cloud(230, 62, 0.9, "#ffffffb0"),
    cloud(400, 96, 0.55, "#ffffff90"),
    cloud(770, 84, 0.55, "#fff0c880"),
    peak([330, 112, 200], ["#8fa9b4", "#c2cfc6", "#fffdf0e0"]),
    peak([450, 150, 180], ["#a3b0b2", "#dcd8bf", "#fffdf0e0"]),
    peak([760, 150, 190], ["#a9806c", "#dcae80"]),
    peak([1010, 120, 200], ["#633a36", "#8c5040"]),
    peak([545, 226, 110], ["#c2bda8", "#ead9b0"]),
    peak([665, 220, 116], ["#c9a482", "#ecc993"]),
    fill("M0 0L1200 0L1200 340L0 340Z", "haze"),
    ...west(),
    ...east(),
    fill(`M0 ${HORIZON}H1200V440H0`, "#e9dfc6"),
    fill(darkSquares(), "#8a9a73"),
    ...["mist", "dusk"].map((paint) => fill(`M0 ${HORIZON}H1200V440H0`, paint)),
    fill(`M0 ${HORIZON - 4}H1200v5H0`, "#8a5d1c"),
  );
}
