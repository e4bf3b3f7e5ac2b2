// The map round the board. The squares cover all but a border of 60 in 1000.

import { svg } from "./mould.js";
import { oval, rounded } from "./path.js";
import { dice, gradient, landmarks, SEPIA } from "./scenery.js";

/**
 * @typedef {import("./scenery.js").Landmark} Landmark
 * @typedef {Landmark["sign"]} Sign
 */

/** For each edge that the West may lie on: the line from West to East, and the north's bearing. */
const ORIENTATIONS = {
  left: { line: [0, 0, 1, 0], north: 0 },
  top: { line: [0, 0, 0, 1], north: 90 },
  right: { line: [1, 0, 0, 0], north: 180 },
  bottom: { line: [0, 1, 0, 0], north: 270 },
};

export const EDGES = /** @type {(keyof typeof ORIENTATIONS)[]} */ (Object.keys(ORIENTATIONS));

const GROUND = ["#ccd89a", "#d8dba6", "#e8dcae", "#ebdcb0", "#e0cba6", "#cfb499", "#c2a08a"];

/** From West to East, what grows in each land, in stretches. @type {Sign[][]} */
const COUNTRY = [
  ["hill", "tree", "hill", "tree"],
  ["tree", "hill", "pine"],
  ["pine", "pine", "tree"],
  ["mountain", "pine", "mountain"],
  ["goldenTree", "goldenTree", "mountain"],
  ["mountain", "mountain", "pine"],
  ["deadTree", "rocks", "crag"],
  ["crag", "crag", "deadTree"],
  ["crag", "crag", "crag", "rocks"],
];

/** What stands once in each land, between two coordinates. @type {(Sign | null)[][]} */
const SIGHTS = [
  ["burrow", null, "burrow", "burrow", null, "haven", "burrow"],
  ["burrow"],
  ["haven", null],
  [null],
  [null],
  ["citadel", null],
  [null, "citadel"],
  ["tower"],
  ["tower", null, "volcano", null, "tower", null, "volcano"],
];

/** @type {Partial<Record<Sign, number>>} */
const SCALES = {
  tower: 0.42,
  volcano: 0.44,
  citadel: 0.42,
  haven: 0.5,
  burrow: 0.6,
  hill: 0.4,
  crag: 0.36,
  mountain: 0.37,
};
const SMALL = 0.33;
const MIDDLES = [115, 225, 335, 445, 555, 665, 775, 885];

/** Places all round the border, in staggered rows. `along` runs with the border. */
function plots() {
  const list = [];
  for (let along = 14; along < 1000; along += 27) {
    for (const [row, depth] of [30, 43, 56].entries()) {
      const x = along + (row % 2) * 13;
      list.push({ x, y: depth, along: x }, { x, y: 938 + depth, along: x + 400 });
    }
  }
  for (let y = 70, row = 0; y < 960; y += 15, row++) {
    const x = row % 2 ? 20 : 43;
    list.push({ x, y, along: y }, { x: 938 + x, y, along: y + 170 });
  }
  return list;
}

/** @param {number[]} line from West to East @returns {Landmark[]} */
function country([x0, y0, x1, y1]) {
  const roll = dice(2002);
  /** @param {number} x @param {number} y */
  const land = (x, y) => {
    const eastward = (x / 1000 - x0) * (x1 - x0) + ((y - 14) / 1000 - y0) * (y1 - y0);
    return Math.min(Math.max(Math.floor(eastward * COUNTRY.length), 0), COUNTRY.length - 1);
  };
  const sights = MIDDLES.slice(1).flatMap((middle, i) =>
    [
      { x: middle - 55, y: 56 },
      { x: middle - 55, y: 992 },
      { x: 32, y: middle - 34 },
      { x: 968, y: middle - 34 },
    ].flatMap(({ x, y }, edge) => {
      const choice = SIGHTS[land(x, y)];
      const sign = choice[(choice.length > 2 ? i : edge) % choice.length];
      const narrow = edge > 1 && (sign === "burrow" || sign === "volcano") ? 0.78 : 1;
      return sign ? [{ sign, x, y, scale: (SCALES[sign] ?? SMALL) * narrow }] : [];
    }),
  );
  const growth = plots().flatMap(({ x, y, along }) => {
    const kinds = COUNTRY[land(x, y)];
    const sign = kinds[Math.floor(along / 70 + roll() * 0.7) % kinds.length];
    const hides = sights.some((at) => Math.abs(at.x - x) < 30 && Math.abs(at.y - 4 - y) < 30);
    if (hides || roll() < (SCALES[sign] ? 0.34 : 0.1)) return [];
    const scale = (SCALES[sign] ?? SMALL) * (0.8 + 0.35 * roll());
    return [{ sign, x: x + 12 * (roll() - 0.5), y: y + 4 * (roll() - 0.5), scale }];
  });
  return [...growth, ...sights];
}

/** @param {number} inset @param {string} paint */
function border(inset, paint) {
  const size = 1000 - 2 * inset;
  const radius = rounded(Math.max(17 - inset, 1));
  return `<rect x="${inset}" y="${inset}" width="${size}" height="${size}" rx="${radius}" ${paint}/>`;
}

/** @param {keyof typeof ORIENTATIONS} west */
export function frame(west) {
  const { line, north } = ORIENTATIONS[west];
  // The page writes the coordinates on these, at the left and at the bottom.
  const plaques = MIDDLES.map((middle) => oval(44, middle, 13.5) + oval(middle, 956, 13.5));
  return svg(
    1000,
    1000,
    gradient("land", line.join(" "), GROUND),
    gradient("brass", "0 0 1 1", ["#f3d488", "#a87a2c", "#dcb05a", "#8a5d1c", "#5a3a0c"]),
    `<clipPath id="sheet">${border(4, "")}</clipPath><g clip-path="url(#sheet)">`,
    border(0, 'fill="url(#land)"'),
    landmarks(country(line)),
    // The varnish of age, darker toward the edge.
    border(0, 'fill="#c9974a" opacity=".14"'),
    ...[44, 30, 20].map((width) =>
      border(0, `fill="none" stroke="#4a2a0c" stroke-opacity=".1" stroke-width="${width}"`),
    ),
    "</g>",
    border(4, 'fill="none" stroke="#1d1208" stroke-width="8"'),
    border(4, 'fill="none" stroke="url(#brass)" stroke-width="5.5"'),
    border(54, `fill="${SEPIA}"`),
    border(57, 'fill="none" stroke="url(#brass)" stroke-width="3"'),
    `<path d="${plaques.join("")}" fill="#f5ecd6" stroke="${SEPIA}" stroke-width="2"/>`,
    landmarks([{ sign: "compass", x: 965, y: 35, scale: 0.66, turn: north }]),
  );
}
