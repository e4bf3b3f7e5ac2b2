// The map of each road, from the green West to the fire in the East.

import { MAP_HEIGHT, mapWidth, placesIn, roadAt } from "../../web/art/road.js";
import { svg } from "./mould.js";
import { dice, gradient, landmarks, SEPIA } from "./scenery.js";

/**
 * @typedef {import("./scenery.js").Landmark} Landmark
 * @typedef {Landmark["sign"]} Sign
 * @typedef {{ground: string, sights: [Sign, number][], country: Sign[], river?: number}} Land
 *   A sight and its scale stand in each of the road's two bends. A river has that width.
 */

/** @type {Record<string, Land[]>} */
const ROADS = {
  first: [
    {
      ground: "#bfd690",
      sights: [
        ["burrow", 1.45],
        ["tree", 1.8],
      ],
      country: ["hill", "tree", "tree", "grass", "grass", "burrow"],
      river: 15,
    },
    {
      ground: "#a9c68c",
      sights: [
        ["tree", 2.2],
        ["tree", 1.6],
      ],
      country: ["tree", "tree", "tree", "pine"],
    },
    {
      ground: "#d8dca4",
      sights: [
        ["cottage", 1.8],
        ["cottage", 1.3],
      ],
      country: ["cottage", "hill", "tree", "grass", "grass"],
    },
    {
      ground: "#cfd0a8",
      sights: [
        ["ruin", 1.4],
        ["hill", 1.2],
      ],
      country: ["hill", "rocks", "grass", "grass", "reeds"],
    },
    {
      ground: "#e4d49c",
      sights: [
        ["stoneTroll", 1.8],
        ["stoneTroll", 1.3],
      ],
      country: ["goldenTree", "tree", "rocks", "pine"],
      river: 18,
    },
    {
      ground: "#dce0b4",
      sights: [
        ["haven", 1.5],
        ["goldenTree", 1.7],
      ],
      country: ["pine", "pine", "goldenTree", "mountain"],
    },
  ],
  second: [
    {
      ground: "#e6e8e4",
      sights: [
        ["mountain", 1.6],
        ["pine", 1.7],
      ],
      country: ["mountain", "mountain", "pine"],
    },
    {
      ground: "#c4bcb0",
      sights: [
        ["gate", 1.6],
        ["crag", 1.3],
      ],
      country: ["crag", "mountain", "rocks"],
      river: 13,
    },
    {
      ground: "#e8dc9c",
      sights: [
        ["goldenTree", 2.2],
        ["haven", 1.2],
      ],
      country: ["goldenTree", "goldenTree", "goldenTree", "tree"],
    },
    {
      ground: "#c4d8ac",
      sights: [
        ["stoneKing", 1.6],
        ["stoneKing", 1.6],
      ],
      country: ["pine", "reeds", "hill", "rocks", "tree"],
      river: 46,
    },
    {
      ground: "#d8dc94",
      sights: [
        ["hall", 1.5],
        ["cottage", 1.1],
      ],
      country: ["grass", "grass", "grass", "hill"],
    },
  ],
  third: [
    {
      ground: "#a4c08c",
      sights: [
        ["tree", 2.2],
        ["pine", 1.9],
      ],
      country: ["tree", "pine", "tree", "pine"],
      river: 14,
    },
    {
      ground: "#cfc4ac",
      sights: [
        ["tower", 1.6],
        ["deadTree", 1.6],
      ],
      country: ["mountain", "rocks", "deadTree", "pine"],
    },
    {
      ground: "#e4e0b8",
      sights: [
        ["citadel", 1.5],
        ["mountain", 1.3],
      ],
      country: ["mountain", "cottage", "grass", "tree"],
      river: 30,
    },
    {
      ground: "#b4c0a4",
      sights: [
        ["reeds", 2.4],
        ["deadTree", 1.9],
      ],
      country: ["reeds", "reeds", "wave", "deadTree"],
    },
    {
      ground: "#a89080",
      sights: [
        ["tower", 1.6],
        ["volcano", 1.35],
      ],
      country: ["crag", "crag", "rocks", "deadTree"],
    },
  ],
};

/** @type {Landmark} */
const COMPASS = { sign: "compass", x: 84, y: 716, scale: 1.3 };
const WIDE = ["hill", "burrow", "mountain", "crag"];

/** @typedef {{x: number, y: number}} Place */

/** @param {Place[]} places */
const through = (places) =>
  `M${places.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join(" ")}`;

/** It crosses the road on a land's eastern border. @param {number} land @returns {Place[]} */
function river(land) {
  const { x, y: ford } = roadAt(land + 1);
  return Array.from({ length: 42 }, (_, i) => {
    const y = i * 20 - 10;
    return { x: x - 62 * Math.tanh((y - ford) / 50) + 22 * Math.sin((y - ford) / 70), y };
  });
}

/**
 * Scatters each land's signs, clear of the road, the water and one another.
 * @param {Land[]} lands @param {Place[]} road @param {Place[]} water
 */
function countryside(lands, road, water) {
  const roll = dice(1954);
  /** @type {Landmark[]} */
  const sights = lands.flatMap(({ sights }, land) =>
    sights.map(([sign, scale], bend) => ({
      sign,
      scale,
      x: roadAt(land + 0.25 + bend / 2).x,
      y: bend ? 560 : 440,
    })),
  );
  const list = [...sights, COMPASS];
  const [west, east] = [roadAt(0).x, roadAt(1).x];
  for (let tries = 0; tries < 6000; tries++) {
    const [x, y] = [40 + roll() * (mapWidth(lands.length) - 80), 85 + roll() * (MAP_HEIGHT - 105)];
    const land = Math.floor((x + 80 * (roll() - 0.5) - west) / (east - west));
    const { country } = lands[Math.max(0, Math.min(land, lands.length - 1))];
    const sign = country[Math.floor(roll() * country.length)];
    const wide = WIDE.includes(sign);
    /** @param {Place} place @param {number} gap */
    const near = (place, gap) => Math.hypot(place.x - x, place.y - y + 24) < gap;
    const blocked =
      // Hills and peaks go first, or trees would leave them no room.
      (tries < 700 && !wide) ||
      near(COMPASS, 120) ||
      road.some((place) => near(place, wide ? 88 : 72)) ||
      water.some((place) => near(place, wide ? 70 : 52)) ||
      sights.some(({ x, y, scale = 1 }) => near({ x, y: y - 34 * scale }, 68 * scale)) ||
      list.some((other) => near({ x: other.x, y: other.y - 24 }, wide ? 64 : 52));
    if (!blocked) list.push({ sign, x, y, scale: 0.66 + 0.26 * roll() });
  }
  return list;
}

/** @param {Land[]} lands */
function map(lands) {
  const width = mapWidth(lands.length);
  const whole = `width="${width}" height="${MAP_HEIGHT}"`;
  const road = [...lands.flatMap((_, land) => placesIn(land, 56)), roadAt(lands.length)];
  const rivers = lands.flatMap(({ river: size }, land) =>
    size ? [{ size, course: river(land) }] : [],
  );
  return svg(
    width,
    MAP_HEIGHT,
    gradient(
      "land",
      "0 0 1 0",
      lands.flatMap(({ ground }) => [ground, ground]),
    ),
    gradient("age", "0 0 0 1", ["#7a542655", ...Array(6).fill("#7a542600"), "#7a542655"]),
    `<rect ${whole} fill="url(#land)"/>`,
    `<g fill="none" stroke-linejoin="round" stroke-linecap="round">`,
    ...rivers.flatMap(({ size, course }) => [
      `<path d="${through(course)}" stroke="#4f7d8a" stroke-width="${size + 5}"/>`,
      `<path d="${through(course)}" stroke="#a5c8c8" stroke-width="${size}"/>`,
    ]),
    `<defs><path id="road" d="${through(road)}"/></defs>`,
    `<use href="#road" stroke="${SEPIA}" stroke-opacity=".7" stroke-width="34"/>`,
    `<use href="#road" stroke="#f8edcd" stroke-width="28"/>`,
    `<use href="#road" stroke="#b0482f" stroke-width="4" stroke-dasharray="10 14"/>`,
    "</g>",
    landmarks(
      countryside(
        lands,
        road,
        rivers.flatMap(({ course }) => course),
      ),
    ),
    `<rect ${whole} fill="url(#age)"/>`,
  );
}

/** Each road's picture. @returns {[string, string][]} */
export const maps = () => Object.entries(ROADS).map(([road, lands]) => [road, map(lands)]);
