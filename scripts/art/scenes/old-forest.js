// A willow asleep in the middle of the path.

import {
  across,
  disc,
  fill,
  glow,
  limb,
  painting,
  scatter,
  specks,
  stamp,
  stroke,
} from "../paint/brush.js";
import { foliage, grass, mist, rays, sky, toadstool, trunks } from "../paint/nature.js";

export function oldForest() {
  const BARK = "#6b5236";
  const leaves = Array.from(
    { length: 9 },
    (_, i) =>
      `M0 ${i * 18}q${i % 2 ? 11 : -11} 6 ${i % 2 ? 8 : -8} 22q${i % 2 ? -9 : 9}-8 ${i % 2 ? -8 : 8}-22`,
  );
  const strand = (/** @type {string} */ colour) => [
    stroke("M0 -40V160", colour, 1.5),
    fill(leaves.join(""), colour),
  ];
  return painting(
    sky(470, "#2f5f48", "#8fbf7a", "#e6eeaa"),
    trunks(
      "#8ab583",
      440,
      [60, 0.8],
      [200, -0.9],
      [330, 0.8],
      [640, -0.8],
      [760, 0.9],
      [890, -0.8],
    ),
    mist(430, 70, "#dcebb0"),
    trunks("#4f8262", 460, [130, -1.2], [280, 1], [700, 1.1], [840, -1.2]),
    stamp(
      foliage(["#44785a", "#5c9468", "#80b278"]),
      ...scatter(9, [-20, 440, 1000, 20], 0.6, 0.7),
    ),
    fill("M0 470Q240 440 480 462T960 456V600H0Z", ["#7aa84e", "#2f5c36"]),
    fill(
      limb([460, 220, 380, 170, 300, 50], 60, 22) + limb([510, 220, 600, 170, 670, 50], 60, 22),
      "#57422c",
    ),
    fill(
      "M330 500Q410 470 412 390Q392 290 424 200Q440 130 430 40H530Q524 130 548 200Q578 290 556 390Q560 470 650 502Q580 508 540 486Q520 514 484 516Q452 510 440 486Q400 508 330 500Z",
      across("#8f7248", "#8f7248", BARK, "#42311f"),
    ),
    stroke(
      "M446 100Q456 170 436 230M484 80Q478 150 488 214M516 130Q516 190 536 236M430 400Q428 450 400 480M470 430Q464 470 474 500M532 400Q530 450 566 482M504 436Q510 466 504 494",
      "#42311f90",
      3.5,
    ),
    stroke("M428 272Q448 256 470 270M498 270Q520 256 542 272", "#4f7f3c", 11),
    stroke("M434 296Q450 312 468 296M500 296Q518 312 534 296", "#2a1d12", 5),
    fill("M478 290Q462 340 476 350Q492 356 500 344Q500 320 490 290Z", across("#b39260", "#7a5e3c")),
    fill(disc(484, 384, 15, 18), "#2a1d12"),
    stroke("M576 300h14l-14 16h14M604 262h20l-20 22h20", "#fff8d0", 4),
    stamp(
      foliage(["#27523a", "#3f7a44", "#6ba552"]),
      [40, 20, 1.5],
      [920, 20, -1.5],
      [230, -10, 1.2],
      [740, -10, 1.2],
    ),
    stamp(
      strand("#6fa548"),
      ...scatter(22, [250, 50, 480, 30], 0.8, 1.1).filter(([x]) => Math.abs(x - 484) > 60),
    ),
    stamp(foliage(["#4f8a3c", "#7db24c", "#b5d86a"]), [314, 40, 1], [656, 40, 1], [484, 10, 1.15]),
    stamp(
      strand("#b5d86a"),
      ...scatter(13, [240, 60, 490, 30], 0.9, 1.3).filter(([x]) => Math.abs(x - 484) > 130),
    ),
    rays(120, -40, [-14, -26, -38], "#fff8c0"),
    trunks("#24402f", 610, [0, 2], [964, -2]),
    glow(480, 556, 300, "#d6e486", 50),
    grass(26, [0, 490, 960, 114], "#2a5530", "#8fbf56"),
    stamp(
      toadstool("#d9452f"),
      [400, 540, 0.9],
      [432, 552, 0.55],
      [590, 560, 1.15],
      [630, 570, 0.6],
    ),
    specks(26, [120, 200, 740, 260], "#fff6a8", 5),
  );
}
