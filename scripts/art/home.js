// The backdrop of the home page: a chessboard between morning in the West and fire in the East.

import { svg } from "./mould.js";
import { oval, rounded, scalloped } from "./path.js";
import { gradient, landmarks, SEPIA } from "./scenery.js";

const HORIZON = 322;

/** The dark squares of a board that runs toward the horizon. */
function darkSquares() {
  const rows = [HORIZON, 338, 360, 392, 440];
  /** @param {number} column @param {number} row */
  const corner = (column, row) =>
    `${rounded(600 + column * (rows[row] - 205) * 0.74)} ${rows[row]}`;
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
  const d = scalloped("M-90 0L-62 -14L-30 -28L14 -32L50 -18L90 0", 0.3).replace(/C[^C]*Z$/, "Z");
  return `<path d="${d}" fill="${colour}" transform="translate(${x} ${y})scale(${scale})"/>`;
}

export function home() {
  return svg(
    1200,
    440,
    gradient("sky", "0 0 1 0", ["#8fc3d4", "#c4dcd0", "#f7e2a8", "#eeb06a", "#b5573a", "#4a2a2c"]),
    gradient("haze", "0 0 0 1", ["#ffe9b000", "#ffe9b020", "#ffdf9ad0"]),
    gradient("far", "0 0 1 0", ["#9dbfa4", "#aab9b0", "#c2ab98", "#9a6a58", "#6b423c"]),
    gradient("near", "0 0 1 0", ["#8fb35e", "#a3bd6e", "#cdbf8a", "#8f7a68", "#564a47"]),
    gradient("dusk", "0 0 1 0", ["#fff3c400", "#fff3c400", "#5a200a40"]),
    '<path d="M0 0H1200V330H0" fill="url(#sky)"/><path d="M0 0H1200V330H0" fill="url(#haze)"/>',
    ...[150, 105, 70].map((r) => `<path d="${oval(600, 150, r)}" fill="#fff6d0" opacity=".26"/>`),
    cloud(130, 70, 1.1, "#ffffffb0"),
    cloud(370, 105, 0.7, "#ffffff90"),
    cloud(850, 70, 0.9, "#6b423c70"),
    cloud(1090, 56, 1.5, "#2e1f22a0"),
    '<path fill="url(#far)" d="M0 190Q70 140 150 180T310 170L370 140L400 160L450 120L500 180L540 165L600 225L660 170L700 185L745 130L790 175L830 150L900 190L980 150L1040 180L1120 130L1200 170V330H0Z"/>',
    landmarks([
      { sign: "mountain", x: 500, y: 285, scale: 1.25 },
      { sign: "mountain", x: 590, y: 295, scale: 0.85 },
      { sign: "crag", x: 690, y: 290, scale: 1.1 },
      { sign: "volcano", x: 835, y: 262, scale: 1.75 },
      { sign: "tower", x: 1075, y: 250, scale: 1.9 },
      { sign: "crag", x: 1170, y: 255, scale: 1.4 },
      { sign: "crag", x: 980, y: 262, scale: 1.2 },
      { sign: "hill", x: 60, y: 250, scale: 2.2 },
      { sign: "hill", x: 250, y: 250, scale: 2 },
      { sign: "tree", x: 60, y: 162, scale: 1.2 },
      { sign: "burrow", x: 395, y: 262, scale: 1.5 },
    ]),
    `<path fill="url(#near)" stroke="${SEPIA}" stroke-width="3" d="M-9 245Q200 225 400 258T600 280T800 255T1209 240V330H-9Z"/>`,
    `<path d="M0 ${HORIZON}H1200V440H0" fill="#e9dfc6"/><path d="${darkSquares()}" fill="#8a9a73"/>`,
    `<path d="M0 ${HORIZON}H1200" stroke="${SEPIA}" stroke-width="4"/>`,
    `<path d="M0 ${HORIZON}H1200V440H0" fill="url(#dusk)"/>`,
  );
}
