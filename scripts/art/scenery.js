// The signs of an old map, for the frame, the journey and the home page. Each is about 100 wide,
// and stands on its origin.

import { moved, oval, rounded, scalloped } from "./path.js";

export const SEPIA = "#46331f";

/** @param {string} d @param {string} colour */
const shape = (d, colour) => `<path d="${d}" fill="${colour}"/>`;
/** @param {string} d @param {string} colour */
const wash = (d, colour) => `<path d="${d}" fill="${colour}" stroke="none"/>`;
/** @param {string} d */
const pen = (d, width = 2, colour = SEPIA) =>
  `<path d="${d}" fill="none" stroke-width="${width}" stroke="${colour}"/>`;

/** @param {string} lit @param {string} shaded @param {string} [snow] */
function peak(lit, shaded, snow) {
  const skyline = "M-56 0L-34 -36L-26 -38L-4 -82L10 -60L18 -58L36 -26L42 -24L58 0";
  return [
    wash(skyline, lit),
    wash("M-4 -82L10 -60L18 -58L36 -26L42 -24L58 0L8 0L12 -20L-2 -38L2 -54Z", shaded),
    snow ? wash("M-4 -82L-19 -52L-10 -57L-6 -46L2 -54Z", snow) : "",
    pen(skyline, 2.8),
    pen("M-4 -82L2 -54L-2 -38L12 -20M14 -46L22 -28M26 -24L34 -8M-26 -38L-22 -22", 1.6),
  ];
}

/** @param {string} lit @param {string} shaded */
function tree(lit, shaded) {
  const crown = scalloped("M-16 -22L-26 -36L-20 -54L-2 -63L17 -56L26 -38L18 -23L1 -19", 0.36);
  return [
    shape("M-6 0Q-2 -10 -3 -24L4 -24Q3 -10 7 0Z", "#8a6238"),
    wash(crown, shaded),
    wash(moved(crown, { x: -4, y: -13, scale: 0.78 }), lit),
    pen(crown, 2.6),
    pen("M0 -22L1 -34L9 -43M1 -30L-8 -39", 2.2),
  ];
}

const HILL = "M-58 0C-36 -8 -30 -44 0 -44C28 -44 36 -10 58 0";
const MOUND = [
  wash(`${HILL}Q0 8 -58 0`, "#a3bd6e"),
  wash("M6 -44C28 -40 36 -10 58 0Q36 4 16 4Q28 -22 6 -44Z", "#7f9f56"),
  pen(HILL, 2.6),
];

const COMPASS_POINTS = [45, 135, 225, 315, 0, 90, 180, 270].flatMap((turn) => {
  const scale = turn % 90 ? 0.68 : 1;
  const [lit, shaded] = turn ? ["#fbf1d4", SEPIA] : ["#e0654a", "#96281a"];
  return [
    shape(moved("M0 0L-10 -10L0 -52Z", { turn, scale }), lit),
    shape(moved("M0 0L10 -10L0 -52Z", { turn, scale }), shaded),
  ];
});

const SIGNS = {
  hill: [...MOUND, pen("M20 -26L24 -16M29 -18L33 -8", 1.6)],
  burrow: [
    shape("M14 -38L14 -52L22 -52L22 -32Z", "#b9714a"),
    ...MOUND,
    shape(oval(-3, -13, 15), "#d9b071"),
    shape(oval(-3, -13, 11), "#3f7a4a"),
    wash(oval(-3, -13, 2.2), "#f9dd8c"),
    shape(oval(25, -12, 5), "#f9dd8c"),
    pen("M18 -57Q12 -63 20 -67Q28 -71 24 -77", 1.6),
  ],
  tree: tree("#8fb35e", "#5c8546"),
  goldenTree: tree("#f4d36c", "#d39f35"),
  pine: [
    shape("M-3 0L-3 -14L3 -14L3 0Z", "#8a6238"),
    shape(
      "M0 -72L-13 -48L-7 -48L-19 -28L-11 -28L-24 -10Q0 -5 24 -10L11 -28L19 -28L7 -48L13 -48Z",
      "#4f7a52",
    ),
    wash("M0 -66L-9 -50L-3 -50L-14 -30L-6 -30L-18 -12L-1 -10Z", "#76a06a"),
  ],
  grass: [pen("M-10 0L-14 -9M-2 0L-2 -13M6 0L11 -10", 2, "#5c7a40")],
  reeds: [
    pen("M-26 2L26 2M-14 9L16 9", 2, "#5f8791"),
    pen("M-8 0L-13 -20M0 0L0 -28M8 0L14 -18"),
    pen("M0 -20L0 -29M-12 -15L-13 -21", 5),
  ],
  mountain: peak("#dccfb2", "#a39881", "#fffdf5"),
  crag: peak("#8f8178", "#564a47"),
  rocks: [shape("M-22 0L-14 -16L-4 -10L4 -24L16 -10L22 0Z", "#8f8178"), pen("M4 -24L6 -6", 1.6)],
  deadTree: [
    pen("M0 0L1 -26L-6 -44L-4 -56M1 -26L14 -38L14 -50M14 -38L24 -41M-1 -18L-16 -29L-19 -40", 4),
  ],
  tower: [
    shape(
      "M-24 0L-15 -22L-12 -70L-19 -80L-17 -116L-8 -92L8 -92L17 -116L19 -80L12 -70L15 -22L24 0Z",
      "#3a3133",
    ),
    wash("M-20 -2L-12 -22L-9 -70L-3 -70L-5 -2Z", "#6b5d5c"),
    wash(`${oval(0, -104, 5, 8)}${oval(3, -54, 2.5, 5)}${oval(3, -32, 2.5, 5)}`, "#ff9d3c"),
    pen("M-17 -79L17 -79", 2, "#8f8178"),
  ],
  volcano: [
    wash(
      scalloped("M-4 -76L-14 -92L-4 -108L16 -116L40 -114L54 -102L38 -92L16 -88", 0.4),
      "#6b5d5c",
    ),
    shape("M-72 0Q-30 -26 -14 -72L-4 -68L4 -73L14 -70Q30 -26 72 0Q0 8 -72 0Z", "#665853"),
    wash("M14 -70Q30 -26 72 0L22 3Q20 -40 6 -68Z", "#433837"),
    wash(
      "M-14 -72L-4 -68L4 -73L14 -70L17 -52L9 -58L10 -26L2 -48L-4 -38L-12 -14L-10 -52L-20 -48Z",
      "#f0702a",
    ),
    wash("M-9 -70L-7 -86L-1 -77L4 -92L10 -70L0 -60Z", "#ffd05a"),
  ],
  citadel: [
    shape("M-8 -60L-8 -96L0 -116L8 -96L8 -60Z", "#fffaec"),
    shape("M-24 -34L-24 -66L-16 -66L-16 -60L16 -60L16 -66L24 -66L24 -34Z", "#f3ead3"),
    shape("M-38 -16L-38 -42L38 -42L38 -16Z", "#fffaec"),
    shape("M-54 0L-54 -32L-42 -32L-42 -24L42 -24L42 -32L54 -32L54 0Z", "#e9dfc6"),
    shape("M-7 0L-7 -10Q0 -20 7 -10L7 0Z", SEPIA),
    pen("M0 -92L0 -84M-10 -54L-10 -49M10 -54L10 -49M-24 -36L-24 -31M0 -36L0 -31M24 -36L24 -31", 3),
  ],
  haven: [
    shape("M-44 0L-44 -26L44 -26L44 0Z", "#f3ead3"),
    shape("M-52 -24Q-36 -30 -32 -42L32 -42Q36 -30 52 -24Z", "#7fa6a8"),
    shape("M-14 0L-14 -54L14 -54L14 0Z", "#fffaec"),
    shape("M-18 -52C-22 -68 -4 -70 0 -84C4 -70 22 -68 18 -52Z", "#5f8791"),
    ...[-30, 0, 30].map((x) => shape(moved("M-5 0L-5 -12L0 -19L5 -12L5 0Z", { x }), "#f9dd8c")),
    shape("M-4 -31L-4 -41L0 -47L4 -41L4 -31Z", "#f9dd8c"),
  ],
  cottage: [
    shape("M14 -44L14 -66L24 -66L24 -36Z", "#b9714a"),
    shape("M-28 0L-28 -36L0 -62L28 -36L28 0Z", "#f3e2b8"),
    shape("M0 -72L38 -34L32 -28L0 -58L-32 -28L-38 -34Z", "#b0482f"),
    shape("M-18 0L-18 -16Q-11 -26 -4 -16L-4 0Z", "#8a6238"),
    shape("M7 -10L7 -21L19 -21L19 -10ZM-5 -35L-5 -45L5 -45L5 -35Z", "#f9dd8c"),
    pen("M-28 -28L28 -28"),
  ],
  ruin: [
    shape("M-30 -30L-30 -76L-20 -84L-12 -74L2 -78L8 -66L22 -68L30 -54L30 -30Z", "#c9c2b4"),
    ...[-16, 0, 16].map((x) => wash(moved("M-5 -36L-5 -54Q0 -64 5 -54L5 -36Z", { x }), SEPIA)),
    shape("M-64 0Q-44 -12 -36 -36Q0 -30 36 -36Q44 -12 64 0Q0 8 -64 0Z", "#a3ad72"),
    pen("M22 -26L28 -10M32 -18L38 -6", 1.6),
  ],
  stoneTroll: [
    shape(
      "M-24 0L-22 -16L-34 -12Q-40 -50 -14 -58L14 -58Q40 -50 34 -12L22 -16L24 0L6 0L0 -12L-6 0Z",
      "#b0b0a0",
    ),
    shape(oval(0, -56, 13, 12), "#c9c9b8"),
    pen("M-6 -59L-3 -58M6 -59L3 -58M-5 -51L5 -51M-22 -16L-20 -36M22 -16L20 -36"),
  ],
  gate: [
    ...peak("#c9bca4", "#8f8470"),
    shape("M-16 0L-16 -24L-2 -38L12 -24L12 0Z", "#e9dfc6"),
    shape("M-10 0L-10 -21L-2 -29L6 -21L6 0Z", "#27485f"),
  ],
  stoneKing: [
    pen("M0 -78L0 -98M-7 -91L7 -91", 4),
    shape(
      "M-10 -50Q-30 -78 -10 -80Q0 -82 0 -72Q0 -82 10 -80Q30 -78 10 -50Q8 -26 20 -10L-20 -10Q-8 -26 -10 -50Z",
      "#dccfb2",
    ),
    shape("M-24 0L-24 -10L24 -10L24 0ZM-15 -46L-15 -52L15 -52L15 -46Z", "#c2b494"),
  ],
  hall: [
    ...MOUND,
    shape("M-30 -34L-30 -54L30 -54L30 -34Z", "#8a6238"),
    shape("M-36 -52L-26 -72L26 -72L36 -52Z", "#f2c14b"),
    shape("M-15 -32L-15 -60L0 -80L15 -60L15 -32Z", "#b9864a"),
    pen("M-19 -55L8 -90M19 -55L-8 -90M0 -34L0 -46", 4),
  ],
  ship: [
    shape("M-2 -70Q26 -52 24 -22L-2 -20Q4 -46 -2 -70Z", "#fffaec"),
    pen("M-2 -12L-2 -76", 3),
    shape("M-36 -26Q-26 -12 0 -13Q26 -12 34 -30Q40 -4 16 2L-16 2Q-34 -4 -36 -26Z", "#b9864a"),
  ],
  wave: [pen("M-22 0Q-14 -8 -8 0Q0 -8 6 0Q14 -8 20 0", 2, "#4f7d8a")],
  // The compass is centred on its origin, and its red point is the north.
  compass: [shape(oval(0, 0, 38), "#e9b949"), shape(oval(0, 0, 30), "#f5ecd6"), ...COMPASS_POINTS],
};

/** @typedef {{sign: keyof typeof SIGNS, x: number, y: number, scale?: number, turn?: number}} Landmark */

/** Draws landmarks, the nearer ones over the farther. @param {Landmark[]} list */
export function landmarks(list) {
  const signs = [...new Set(list.map(({ sign }) => sign))];
  const uses = list
    .toSorted((a, b) => a.y - b.y)
    .map(({ sign, x, y, scale = 1, turn }) => {
      const place = `translate(${Math.round(x)} ${Math.round(y)})scale(${rounded(scale * 100) / 100})`;
      return `<use href="#${sign}" transform="${place}${turn ? `rotate(${turn})` : ""}"/>`;
    });
  return [
    `<defs>${signs.map((sign) => `<g id="${sign}">${SIGNS[sign].join("")}</g>`).join("\n")}</defs>`,
    `<g stroke="${SEPIA}" stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round">`,
    ...uses,
    "</g>",
  ].join("\n");
}

/** Evenly spaced colours along a line "x1 y1 x2 y2". @param {string} id @param {string} line @param {string[]} colours */
export function gradient(id, line, colours) {
  const [x1, y1, x2, y2] = line.split(" ");
  const stops = colours.map(
    (colour, i) =>
      `<stop offset="${rounded((100 * i) / (colours.length - 1))}%" stop-color="${colour}"/>`,
  );
  return `<linearGradient id="${id}" x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}">${stops.join("")}</linearGradient>`;
}

/** The land from West to East, pale enough to write on. */
export const LANDS = ["#bfd396", "#d3dca6", "#eadfb8", "#e8d8b0", "#cdbca2", "#b5a292"];

/** Numbers from 0 to 1 that are the same on every run. @param {number} seed */
export function dice(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}
