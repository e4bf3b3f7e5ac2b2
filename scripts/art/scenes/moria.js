// A pillared hall with a chequered floor.

import {
  across,
  box,
  fill,
  glow,
  inside,
  painting,
  specks,
  stamp,
  stroke,
} from "../paint/brush.js";
import { FLAME, rays, sky } from "../paint/nature.js";

export function moria() {
  const [VANISH, HORIZON] = [480, 350];
  /** @param {string} lit @param {string} shaded */
  const pillar = (lit, shaded) => {
    const shaft =
      "M-62 0V-44L-46 -60V-84L-36 -96V-400L-48 -414V-440L-90 -500V-1700H90V-500L48 -440V-414L36 -400V-96L46 -84V-60L62 -44V0Z";
    return [
      fill(shaft, shaded),
      inside(
        shaft,
        fill(box(8, -1700, 90, 1700), lit),
        fill(box(-14, -1700, 22, 1700), `${lit}70`),
      ),
      stroke(
        "M-60 -44H60M-45 -84H45M-47 -414H47M-47 -440H47M-34 -130L0 -160L34 -130M-34 -150L0 -180L34 -150M0 -300L16 -276L0 -252L-16 -276ZM-34 -370L0 -340L34 -370",
        "#0a122070",
        3,
      ),
    ];
  };
  /** @param {number} scale @param {string} lit @param {string} shaded */
  const pair = (scale, lit, shaded) =>
    stamp(
      pillar(lit, shaded),
      [VANISH - 380 * scale, HORIZON + 150 * scale, scale],
      [VANISH + 380 * scale, HORIZON + 150 * scale, -scale],
    );
  const rows = [0.2, 0.26, 0.34, 0.45, 0.6, 0.82, 1.15, 1.7];
  const corner = (/** @type {number} */ column, /** @type {number} */ scale) =>
    `${Math.round(VANISH + column * 130 * scale)} ${Math.round(HORIZON + 150 * scale)}`;
  const tiles = rows
    .slice(1)
    .flatMap((near, row) =>
      Array.from({ length: 8 }, (_, i) => 2 * i - 8 + (row % 2)).map(
        (c) =>
          `M${corner(c, rows[row])} ${corner(c + 1, rows[row])} ${corner(c + 1, near)} ${corner(c, near)}Z`,
      ),
    );
  /** @param {string[]} colours */
  const crystals = ([dark, light]) => [
    glow(0, -24, 80, light),
    stamp(
      [fill("M-9 0V-44L0 -60L9 -44V0Z", dark), fill("M-9 0V-44L0 -60V0Z", light)],
      [-8, 2, 0.7, -32],
      [10, 2, 0.6, 34],
      [0, 2],
    ),
  ];
  const brazier = [
    stamp(FLAME, [0, -56, 0.8]),
    fill("M-28 -60H28L16 -42H6V-12L18 0H-18L-6 -12V-42H-16Z", across("#8a6238", "#3a2a20")),
  ];
  return painting(
    sky(390, "#0c1424", "#1c3450", "#3f6f88"),
    glow(480, 320, 240, "#7fd0e0"),
    fill(box(0, 380, 960, 220), ["#4f7f94", "#27405a", "#141f34"]),
    fill(tiles.join(""), "#0a122050"),
    fill("M436 380V270L480 226L524 270V380Z", "#27485f"),
    fill("M448 380V276L480 244L512 276V380Z", ["#e6fbff", "#fff6d0"]),
    pair(0.24, "#5c94a8", "#3a6680"),
    pair(0.36, "#4f84a0", "#2f5470"),
    pair(0.55, "#44708f", "#233f5c"),
    fill(box(0, 0, 960, 260), ["#0c1424", "#0c142400"]),
    rays(600, -60, [8, 13, 18], "#d6f4ff"),
    glow(470, 500, 210, "#bfeaf5", 46),
    pair(0.98, "#3a5878", "#16243c"),
    stamp(brazier, [372, 440, 0.66], [588, 440, 0.66]),
    stamp(crystals(["#3f8fd0", "#9fe6ff"]), [620, 566, 0.9], [660, 574, 0.5]),
    stamp(crystals(["#9a5cd0", "#e0b8ff"]), [420, 580, 0.55]),
    specks(30, [420, 60, 190, 380], "#e6fbffb0", 3),
  );
}
