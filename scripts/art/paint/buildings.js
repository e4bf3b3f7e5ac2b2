// What people have built, for the scenes. Each stands on its origin.

import { across, arch, box, disc, fill, glow, ogive, pattern, stamp, stroke } from "./brush.js";

/** Courses of stone, to paint over a wall. @param {string} mortar */
export const masonry = (mortar, size = 12) =>
  pattern(
    4 * size,
    2 * size,
    stroke(
      `M0 1H${4 * size}M0 ${size + 1}H${4 * size}M${size} 1v${size}M${3 * size} ${size + 1}v${size}`,
      mortar,
      size / 10,
    ),
    fill(box(size + 1, 2, 2 * size, size - 2), "#ffffff10"),
  );

/** Hangs from its origin. @param {string} light */
export const lantern = (light) => [
  glow(0, 20, 58, light),
  fill("M0 4Q15 14 8 30L0 36L-8 30Q-15 14 0 4Z", ["#fffef2", light]),
  stroke("M0 -4V5M-6 9H6M-7 31H7", "#4a3a2a", 2.5),
];

/** A knight's head on a flag. @param {string} cloth @param {string} device */
export const banner = (cloth, device) => [
  stroke("M0 0V-190", "#5b4127", 5),
  fill(disc(0, -194, 6), "#f2c14b"),
  fill("M2 -184Q36 -196 62 -182T124 -180L100 -158L122 -134Q90 -122 62 -134T2 -130Z", cloth),
  fill("M62 -182Q74 -176 84 -175V-128Q72 -129 62 -134Z", "#00000020"),
  stamp(
    fill("M-8 12Q-8 5 0 -1L-6 0L-9 3L-13 -1L-7 -10L-3 -11L-1 -15L2 -11C10 -9 12 2 10 12Z", device),
    [36, -158, -1.4],
  ),
];

/** The front of a home in a hill. @param {string} door */
export function burrow(door) {
  const window = [
    fill(disc(0, 0, 15), "#8a5a34"),
    fill(disc(0, 0, 11), ["#fff2b8", "#f5b94a"]),
    stroke("M-11 0H11M0 -11V11", "#8a5a34", 2),
  ];
  return [
    fill("M-108 0C-100 -56 -52 -60 -38 -78Q0 -104 38 -78C52 -60 100 -56 108 0Z", [
      "#d9b677",
      "#f3dca4",
    ]),
    stroke("M-108 -2C-100 -56 -52 -60 -38 -78Q0 -104 38 -78C52 -60 100 -56 108 -2", "#4f8238", 10),
    fill(disc(0, -36, 41), "#b5653d"),
    `<circle cy="-36" r="37" fill="none" stroke="#e0a070" stroke-width="7" stroke-dasharray="2 10" stroke-linecap="butt"/>`,
    fill(disc(0, -36, 32), door),
    stroke("M-18 -61V-11M-6 -66V-6M6 -66V-6M18 -61V-11", "#00000030", 1.5),
    fill(disc(19, -34, 4), "#ffd968"),
    stamp(window, [-68, -28], [68, -28]),
    fill(box(-34, -3, 68, 8) + box(-44, 6, 88, 7), "#cbbd9c"),
  ];
}

/** A half-timbered house at night. @param {string} plaster @param {string} roof */
export function house(plaster, roof) {
  const BEAM = "#3d2a26";
  const window = [
    glow(0, 0, 46, "#ffb84a"),
    fill(box(-13, -16, 26, 32), ["#fff0b0", "#f7b040"]),
    stroke(`${box(-13, -16, 26, 32)}M0 -16V16M-13 -2H13`, BEAM, 2.5),
  ];
  const ground = box(-72, -84, 144, 84);
  return [
    fill(box(40, -262, 22, 70) + box(36, -268, 30, 8), "#54434a"),
    fill(ground, "#77676a"),
    fill(ground, masonry("#54464e")),
    fill("M-84 -84V-166L0 -254L84 -166V-84Z", [plaster, "#b99a7c"]),
    stroke(
      "M-84 -84H84M-84 -164H84M-82 -84V-164M82 -84V-164M-26 -84V-164M26 -84V-164M-26 -84L26 -164M26 -84L-26 -164M-40 -164V-208M40 -164V-208",
      BEAM,
      6,
    ),
    fill(box(-72, -81, 144, 12), "#00000040"),
    fill("M0 -276Q40 -214 106 -160L94 -148L0 -246L-94 -148L-106 -160Q-40 -214 0 -276Z", roof),
    stamp(window, [-54, -124], [54, -124], [0, -196, 0.85], [38, -42]),
    fill(arch(-28, 0, 46, 68), BEAM),
    fill(arch(-28, 0, 36, 62), ["#8a5630", "#6b3f24"]),
    stroke("M-34 -58V0M-22 -58V0", BEAM, 1.5),
  ];
}

/** An elven house of arches under a leaf-shaped dome. @param {string} wall @param {string} shaded */
export function pavilion(wall, shaded) {
  return [
    fill(box(-48, -78, 96, 78), across(wall, wall, shaded)),
    fill([-30, 0, 30].map((x) => ogive(x, -10, 20, 56)).join(""), ["#b87a3c", "#ffe9a0"]),
    stroke(
      "M-46 -22H46M-36 -22V-10M-24 -22V-10M-6 -22V-10M6 -22V-10M24 -22V-10M36 -22V-10",
      wall,
      2,
    ),
    fill(box(-54, -8, 108, 9), shaded),
    fill(
      "M-62 -74Q-46 -82 -42 -96C-36 -124 -6 -122 0 -152C6 -122 36 -124 42 -96Q46 -82 62 -74Z",
      across("#9cc9bd", "#5f9a98", "#3f6f78"),
    ),
    stroke(
      "M0 -146Q-22 -106 -24 -76M0 -146V-76M0 -146Q22 -106 24 -76M-62 -74H62M0 -150V-166",
      "#f2d48a",
      2,
    ),
  ];
}

/** A white tower with a pointed roof. */
export const TURRET = [
  fill(box(-13, -64, 26, 64), across("#fffdf4", "#f1e9d8", "#b5b3c0")),
  fill(box(-16, -68, 32, 7), across("#fffdf4", "#c9c4c8")),
  fill("M-16 -68Q-5 -82 0 -104Q5 -82 16 -68Z", across("#7f9cc0", "#44587f")),
  fill(arch(-2, -40, 7, 14), "#4a5270"),
];
