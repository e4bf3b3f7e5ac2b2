// The map that the lessons are laid along, from the green West to the fire in the East.

import { MAP, roadStops } from "../../web/art/road.js";
import { svg } from "./mould.js";
import { dice, gradient, LANDS, landmarks, SEPIA } from "./scenery.js";

/** @typedef {import("./scenery.js").Landmark} Landmark */

const ROAD = roadStops(240).map(({ x, y }) => ({
  x: Math.round((x * MAP.width) / 100),
  y: Math.round((y * MAP.height) / 100),
}));

const SEA = "M0 520C50 530 70 570 76 620S130 700 190 724S330 750 380 800L0 800Z";
const RIVER =
  "M1440 0C1400 80 1440 130 1400 200S1380 320 1450 390S1530 520 1520 620S1470 740 1500 800";
const BROOK = "M560 0C620 50 700 90 720 170S760 300 700 380S560 520 600 640S520 760 500 800";

/** @type {Landmark[]} */
const SIGHTS = [
  { sign: "burrow", x: 130, y: 375, scale: 1.5 },
  { sign: "burrow", x: 265, y: 530, scale: 1.05 },
  { sign: "burrow", x: 528, y: 400, scale: 1.1 },
  { sign: "tree", x: 270, y: 300, scale: 1.7 },
  { sign: "haven", x: 800, y: 480, scale: 1.25 },
  { sign: "mountain", x: 1060, y: 470, scale: 1.45 },
  { sign: "goldenTree", x: 1322, y: 510, scale: 1.8 },
  { sign: "tower", x: 1598, y: 450, scale: 1.35 },
  { sign: "citadel", x: 1860, y: 470, scale: 1.35 },
  { sign: "tower", x: 2126, y: 480, scale: 1.7 },
  { sign: "volcano", x: 2270, y: 660, scale: 1.5 },
  { sign: "compass", x: 120, y: 125, scale: 1.6 },
  { sign: "ship", x: 80, y: 745, scale: 0.9 },
  { sign: "wave", x: 40, y: 620 },
  { sign: "wave", x: 170, y: 765 },
  { sign: "wave", x: 260, y: 778 },
];

/** What grows west of each longitude. @type {[number, Landmark["sign"][]][]} */
const COUNTRY = [
  [560, ["hill", "hill", "tree", "tree", "tree", "grass", "grass", "burrow"]],
  [900, ["pine", "pine", "tree", "pine", "hill", "grass"]],
  [1200, ["mountain", "mountain", "mountain", "pine"]],
  [1440, ["goldenTree", "goldenTree", "tree"]],
  [1720, ["grass", "grass", "hill", "pine", "reeds"]],
  [1950, ["reeds", "rocks", "deadTree", "mountain"]],
  [MAP.width, ["crag", "crag", "crag", "rocks", "deadTree"]],
];

/** The points that a river's data lists, and those between. @param {string} d */
function course(d) {
  const numbers = (d.match(/\d+/g) ?? []).map(Number);
  const points = numbers.flatMap((x, i) => (i % 2 ? [] : [{ x, y: numbers[i + 1] }]));
  return points.slice(1).flatMap(({ x, y }, i) => [
    { x, y },
    { x: (x + points[i].x) / 2, y: (y + points[i].y) / 2 },
  ]);
}

/** Scatters each land's signs, clear of the road, the water and one another. */
function countryside() {
  const roll = dice(1954);
  const water = [SEA, RIVER, BROOK].flatMap(course);
  const list = [...SIGHTS];
  for (let tries = 0; tries < 5000; tries++) {
    const [x, y] = [50 + roll() * (MAP.width - 100), 85 + roll() * (MAP.height - 110)];
    const longitude = x + 120 * (roll() - 0.5);
    const [, signs] = COUNTRY.find(([until]) => longitude < until) ?? COUNTRY[COUNTRY.length - 1];
    const sign = signs[Math.floor(roll() * signs.length)];
    const wide = ["hill", "burrow", "mountain", "crag"].includes(sign);
    /** @param {{x: number, y: number}} place @param {number} gap */
    const near = (place, gap) => Math.hypot(place.x - x, place.y - y + 24) < gap;
    const blocked =
      // Hills and peaks go first, or trees would leave them no room.
      (tries < 900 && !wide) ||
      ROAD.some((place) => near(place, wide ? 88 : 70)) ||
      water.some((place) => near(place, wide ? 66 : 46)) ||
      (y > 540 && x < 130 + (y - 620) * 1.4) ||
      SIGHTS.some(({ x, y, scale = 1 }) => near({ x, y: y - 28 * scale }, 72 * scale)) ||
      list.some((other) => near({ x: other.x, y: other.y - 24 }, wide ? 62 : 44));
    if (!blocked) list.push({ sign, x, y, scale: 0.66 + 0.26 * roll() });
  }
  return list;
}

export function journey() {
  const whole = `width="${MAP.width}" height="${MAP.height}"`;
  return svg(
    MAP.width,
    MAP.height,
    gradient("land", "0 0 1 0", [...LANDS.slice(0, -1), "#9c887c"]),
    gradient("age", "0 0 0 1", ["#7a542655", ...Array(6).fill("#7a542600"), "#7a542655"]),
    `<rect ${whole} fill="url(#land)"/>`,
    `<g fill="none" stroke-linejoin="round" stroke-linecap="round">`,
    `<path d="${SEA}" fill="#a5c8c8" stroke="${SEPIA}" stroke-width="3"/>`,
    ...[RIVER, BROOK].flatMap((d, i) => [
      `<path d="${d}" stroke="#4f7d8a" stroke-width="${24 - 9 * i}"/>`,
      `<path d="${d}" stroke="#a5c8c8" stroke-width="${19 - 9 * i}"/>`,
    ]),
    `<defs><path id="road" d="M${ROAD.map(({ x, y }) => `${x} ${y}`).join(" ")}"/></defs>`,
    `<use href="#road" stroke="#7a5a32" stroke-width="34"/>`,
    `<use href="#road" stroke="#f8edcd" stroke-width="28"/>`,
    `<use href="#road" stroke="#b0482f" stroke-width="4" stroke-dasharray="10 14"/>`,
    "</g>",
    landmarks(countryside()),
    `<rect ${whole} fill="url(#age)"/>`,
  );
}
