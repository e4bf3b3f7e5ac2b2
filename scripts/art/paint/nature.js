// What the scenes share: weather, mountains, trees and the ground. Colours run from dark to light.

import { moved, scalloped } from "../path.js";
import { dice } from "../scenery.js";
import {
  box,
  disc,
  faint,
  fill,
  glow,
  inside,
  limb,
  scatter,
  stamp,
  stroke,
  WHOLE,
} from "./brush.js";

/** @typedef {import("./brush.js").Area} Area */

/** @param {number[][]} points */
const through = (points) => points.map((point) => point.map(Math.round).join(" ")).join("L");

/** @param {number} bottom @param {string[]} colours from the top */
export const sky = (bottom, ...colours) => [
  fill(WHOLE, colours[colours.length - 1]),
  fill(box(0, 0, 960, bottom), colours),
];

/** A band that is thickest at `y`. @param {number} y @param {number} depth @param {string} colour */
export const mist = (y, depth, colour) =>
  fill(box(0, y - depth, 960, 2 * depth), [`${colour}00`, `${colour}c0`, `${colour}00`]);

/** @param {string} shaded @param {string} lit */
export function cloud(shaded, lit) {
  const top = scalloped("M-96 0L-70 -16L-44 -34L-8 -50L30 -40L56 -22L84 -12L104 0", 0.34);
  const d = top.replace(/C[^C]*Z$/, "Q130 2 132 7Q0 15 -126 7Q-120 1 -96 0Z");
  return [fill(d, shaded), inside(d, fill(moved(top, { x: -9, y: -7 }), lit))];
}

/** Shafts of light from a point. @param {number} x @param {number} y @param {number[]} turns from straight down @param {string} colour */
export const rays = (x, y, turns, colour) =>
  stamp(
    fill("M-5 0H5L46 620H-46Z", [`${colour}70`, `${colour}38`, `${colour}00`]),
    ...turns.map((turn, i) => [x, y, 1 - 0.12 * (i % 3), turn]),
  );

/** @param {number} x @param {number} y @param {number} radius */
export const moon = (x, y, radius) => [
  glow(x, y, radius * 4, "#b9cdf0"),
  stamp(
    [
      fill(disc(0, 0, 50), "#fbf6dc"),
      fill(disc(-15, -14, 11) + disc(19, 9, 8) + disc(-7, 25, 6), "#e6e0c4"),
    ],
    [x, y, radius / 50],
  ),
];

/** @param {string} colour */
export const sparkle = (colour) =>
  fill("M0 -12Q1 -1 12 0Q1 1 0 12Q-1 1 -12 0Q-1 -1 0 -12Z", colour);

/** @param {string} colour */
export const bird = (colour) =>
  fill("M-15 -3Q-6 -10 0 0Q7 -11 16 -6Q7 -6 0 4Q-6 -5 -15 -3Z", colour);

/**
 * A craggy mountain, lit from the left.
 * @param {number[]} place its summit's x and y, its half width and its height
 * @param {string[]} colours shaded and lit rock, then any shaded and lit snow
 */
export function peak([x, y, half, height], [dark, lit, shadedSnow, snow]) {
  const roll = dice(7919 * (Math.abs(x) + y + 1));
  /** @param {number} lean @param {number} rough */
  const ridge = (lean, rough) =>
    Array.from({ length: 9 }, (_, i) => {
      const down = (i + 1) / 9;
      const step = (i % 2 ? 1 : -1) * rough * half * (0.3 + roll()) * Math.min(1, down * 3);
      return [x + lean * half * down ** 1.1 + step, y + height * down];
    });
  const [left, spine, right] = [ridge(-1, 0.035), ridge(0.08, 0.08), ridge(1, 0.035)];
  const whole = `M${through([...left.toReversed(), [x, y], ...right])}Z`;
  const shade = `M${through([...spine.toReversed(), [x, y], ...right])}Z`;
  const gullies = [1, 3, 5].map((i) => {
    const [gx, gy] = left[i];
    const [w, h] = [half * 0.07, height * 0.12];
    return `M${through([
      [gx, gy],
      [gx + w * 1.6, gy + h],
      [gx + w, gy + h * 1.5],
      [gx + w * 2, gy + h * 2.8],
      [gx - w * 0.2, gy + h * 1.6],
      [gx + w * 0.4, gy + h],
    ])}Z`;
  });
  const hem = Array.from({ length: 15 }, (_, i) => [
    x + half * (i / 14 - 0.5),
    y + height * (0.27 + (i % 2) * 0.1 + 0.1 * roll()),
  ]);
  const cap = `M${through([[x - half, y - 1], ...hem, [x + half, y - 1]])}Z`;
  return [
    fill(whole, lit),
    fill(shade, dark),
    snow ? [inside(whole, fill(cap, snow)), inside(shade, fill(cap, shadedSnow))] : "",
    faint(0.45, fill(gullies.join(""), dark)),
  ];
}

const CLUMP = scalloped("M-30 6L-28 -10L-17 -22L-1 -26L16 -22L28 -10L30 6L19 18L2 22L-17 19", 0.36);
const LEAF = "M0 0Q5 -7 13 -5Q9 3 0 0Z";

/** A mass of leaves about 200 wide, centred on its origin. @param {string[]} colours three */
export function foliage([dark, mid, light]) {
  const clumps = [
    [-66, 22],
    [-22, 34],
    [28, 36],
    [68, 18],
    [-52, -20],
    [50, -22],
    [0, -44],
    [0, 0],
  ];
  const flecks = scatter(12, [-84, -40, 160, 84], 0.8, 0.8).map(([x, y, scale], i) =>
    moved(LEAF, { x, y, scale, turn: i * 47 }),
  );
  return [
    stamp(fill(CLUMP, dark), ...clumps.map(([x, y]) => [x, y, 1.3])),
    stamp(fill(CLUMP, mid), ...clumps.map(([x, y]) => [x - 6, y - 10, y > 30 ? 0.75 : 1.02])),
    stamp(
      fill(CLUMP, light),
      [-12, -60, 0.66],
      [-64, -34, 0.6],
      [-80, 8, 0.42],
      [38, -38, 0.46],
      [-16, -14, 0.5],
    ),
    fill(flecks.join(""), light),
  ];
}

/** About 220 tall. @param {string[]} leaves @param {string} [bark] */
export const oak = (leaves, bark = "#5b4127") => [
  fill("M-26 2Q-9 -10 -10 -110H10Q9 -12 28 2Z", bark),
  fill(limb([0, -50, -10, -80, -46, -104], 14, 6), bark),
  fill(limb([0, -50, 14, -80, 46, -100], 14, 6), bark),
  fill("M3 -70H10Q9 -12 28 2H8Q2 -30 3 -70Z", "#00000030"),
  stamp(foliage(leaves), [0, -146]),
];

/** About 150 tall. @param {string} dark @param {string} lit @param {string} [snow] */
export function pine(dark, lit, snow) {
  const tier = [
    fill("M0 -52Q14 -20 44 0L28 -2L26 6L10 1L0 8L-10 1L-26 6L-28 -2L-44 0Q-14 -20 0 -52Z", dark),
    fill("M0 -52Q-2 -20 -10 1L-26 6L-28 -2L-44 0Q-14 -20 0 -52Z", lit),
    snow
      ? fill("M0 -53Q11 -27 31 -10Q18 -8 12 -17Q4 -6 -6 -14Q-18 -2 -39 -4Q-14 -22 0 -53Z", snow)
      : "",
  ];
  return [
    fill(box(-4, -20, 8, 22), "#3d2c22"),
    stamp(tier, [0, -20], [0, -52, 0.84], [0, -82, 0.66], [0, -110, 0.48]),
  ];
}

/** About 220 tall. @param {string} colour */
export const deadTree = (colour) =>
  [
    limb([0, 4, 16, -60, -6, -120], 30, 13),
    limb([-5, -116, -22, -160, 4, -220], 14, 1),
    limb([6, -76, 60, -90, 70, -160], 13, 1),
    limb([0, -100, -56, -110, -76, -170], 11, 1),
    limb([50, -106, 80, -108, 104, -128], 6, 1),
    limb([-50, -126, -76, -120, -100, -132], 5, 1),
    limb([-9, -162, 16, -170, 34, -196], 6, 1),
  ].map((d) => fill(d, colour));

/** About 120 wide. @param {string[]} colours three */
export const rock = ([dark, mid, light]) => [
  fill(disc(8, 0, 70, 9), "#00000028"),
  fill("M-60 0L-52 -32L-22 -56L18 -52L48 -30L60 0Q0 8 -60 0Z", dark),
  fill("M-60 0L-52 -32L-22 -56L18 -52L10 -28L18 3Q-24 5 -60 0Z", mid),
  fill("M-52 -32L-22 -56L18 -52L10 -28L-22 -24Z", light),
  stroke("M-22 -24L-28 -10L-22 0", dark, 1.5),
];

/** @param {string} colour */
export const tuft = (colour) =>
  fill(
    "M-9 0Q-10 -10 -18 -17Q-7 -13 -4 -4Q-6 -18 -2 -27Q2 -16 2 -5Q6 -17 15 -21Q9 -10 9 0Z",
    colour,
  );

/** @param {number} count @param {Area} area @param {string} dark @param {string} light */
export const grass = (count, area, dark, light) => [
  stamp(tuft(dark), ...scatter(count, area, 0.4, 1.1)),
  stamp(tuft(light), ...scatter(count - 3, area, 0.35, 0.9)),
];

/** @param {string} petals */
export const flower = (petals) => [
  stroke("M0 0Q3 -10 0 -22", "#3f6d35", 2),
  stroke("M0 -28h0M6 -24h0M4 -17h0M-4 -17h0M-6 -24h0", petals, 7.5),
  fill(disc(0, -22, 3), "#f0a92e"),
];

/** @param {string} cap */
export const toadstool = (cap) => [
  fill("M-8 0Q-4 -14 -6 -26H6Q5 -12 9 0Q0 4 -8 0Z", "#f3e6c8"),
  fill(disc(0, -24, 24, 5), "#c9b48c"),
  fill("M-26 -25C-22 -54 22 -54 26 -25Q0 -31 -26 -25Z", cap),
  fill(disc(-10, -36, 4, 3) + disc(4, -42, 3, 2) + disc(13, -33, 3.5, 2.5), "#fff6e0"),
];

/** Streaks on water, or wind. @param {number} count @param {Area} area @param {string} colour */
export const ripples = (count, area, colour) =>
  stamp(fill("M-30 0Q0 -4 30 0Q0 3 -30 0Z", colour), ...scatter(count, area, 0.5, 1.4));

/** A fire about 70 tall. */
export const FLAME = [
  glow(0, -24, 110, "#ffa53c"),
  fill(
    "M-20 0Q-36 -22 -20 -44Q-18 -32 -11 -30Q-16 -56 4 -76Q2 -54 15 -42Q18 -48 17 -56Q40 -24 20 0Z",
    ["#ffb03a", "#e8501e"],
  ),
  fill("M-11 0Q-20 -16 -8 -26Q-4 -20 -2 -24Q-2 -36 5 -44Q6 -30 13 -22Q18 -10 10 0Z", [
    "#fff6c0",
    "#ffd05a",
  ]),
];

/** Trunks that run out of the top of the picture. @param {string} colour @param {number} foot @param {number[][]} places x and scale */
export function trunks(colour, foot, ...places) {
  const trunk = [
    limb([4, -220, 50, -260, 90, -600], 18, 6),
    limb([-6, -280, -50, -310, -80, -600], 15, 5),
    "M-44 4Q-16 -14 -17 -110Q-24 -260 -10 -600H16Q8 -260 19 -110Q18 -14 48 4Z",
  ];
  return stamp(
    trunk.map((d) => fill(d, colour)),
    ...places.map(([x, scale]) => [x, foot, scale]),
  );
}

export const GREEN = ["#3f7039", "#62994a", "#9cc862"];
export const AMBER = ["#b5602a", "#e0923a", "#f7c860"];
export const RUST = ["#8a3a28", "#c25a30", "#ea8f48"];
