// The map round the board. The squares cover all but a border of 60 in 1000.

import { svg } from "./mould.js";
import { dice, gradient, LANDS, landmarks, SEPIA } from "./scenery.js";

/** @typedef {import("./scenery.js").Landmark} Landmark */

/** For each edge that the West may lie on: the line from West to East, and the north's bearing. */
const ORIENTATIONS = {
  left: { line: [0, 0, 1, 0], north: 0 },
  top: { line: [0, 0, 0, 1], north: 90 },
  right: { line: [1, 0, 0, 0], north: 180 },
  bottom: { line: [0, 1, 0, 0], north: 270 },
};

export const EDGES = /** @type {(keyof typeof ORIENTATIONS)[]} */ (Object.keys(ORIENTATIONS));

/** From West to East: the large signs of each land, then its small one. @type {Landmark["sign"][][]} */
const COUNTRY = [
  ["burrow", "hill", "tree"],
  ["hill", "burrow", "tree"],
  ["haven", "tree", "pine"],
  ["mountain", "mountain", "pine"],
  ["goldenTree", "mountain", "goldenTree"],
  ["mountain", "citadel", "pine"],
  ["crag", "crag", "deadTree"],
  ["tower", "crag", "rocks"],
  ["volcano", "tower", "crag"],
];

/** Tall signs shrink to fit the border. @type {Partial<Record<Landmark["sign"], number>>} */
const FIT = { tower: 0.41, volcano: 0.41, citadel: 0.4, haven: 0.48, burrow: 0.6, hill: 0.62 };

/** @param {keyof typeof ORIENTATIONS} west */
export function frame(west) {
  const { line, north } = ORIENTATIONS[west];
  const roll = dice(2002);
  /** @type {Landmark[]} */
  const list = [];
  /** @param {number} x @param {number} y @param {number} kind a column of COUNTRY */
  const plant = (x, y, kind, size = 1) => {
    const eastward =
      (x / 1000 - line[0]) * (line[2] - line[0]) +
      ((y - 20) / 1000 - line[1]) * (line[3] - line[1]);
    const sign = COUNTRY[Math.floor(eastward * COUNTRY.length)][kind];
    list.push({ sign, x, y, scale: (FIT[sign] ?? 0.54) * size * (0.92 + 0.08 * roll()) });
  };
  // The left and bottom borders keep the middle of each square clear for its coordinate.
  for (let i = 0; i < 8; i++) {
    const corner = 60 + 110 * i;
    const kind = i % 2;
    plant(corner + 22, 53, kind);
    plant(corner + 58, 42 + 10 * roll(), 2, 0.7);
    if (i < 7) plant(corner + 86, 53, 2, 0.85);
    if (i > 0) plant(corner, 990, kind);
    plant(corner + 34, 992, 2, 0.55);
    plant(corner + 78, 992, 2, 0.62);
    plant(31, corner + 18, kind, 0.76);
    plant(19, corner + 66, 2, 0.55);
    plant(969, corner + 54, 1 - kind, 0.76);
    plant(962 + 14 * roll(), corner + 102, 2, 0.7);
  }
  plant(968, 986, 0, 0.76);
  plant(32, 985, 1, 0.76);
  return svg(
    1000,
    1000,
    gradient("land", line.join(" "), LANDS),
    gradient("brass", "0 0 1 1", ["#f9dd8c", "#b98a35", "#e2b65a", "#6d470a"]),
    '<rect x="3" y="3" width="994" height="994" rx="14" fill="url(#land)"/>',
    landmarks(list),
    '<rect x="3" y="3" width="994" height="994" rx="14" fill="none" stroke="url(#brass)" stroke-width="6"/>',
    `<rect x="57" y="57" width="886" height="886" rx="2" fill="${SEPIA}"/>`,
    landmarks([{ sign: "compass", x: 967, y: 33, scale: 0.6, turn: north }]),
  );
}
