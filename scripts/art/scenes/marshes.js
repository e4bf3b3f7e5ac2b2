// Friendly lights in the mist.

import {
  box,
  disc,
  faint,
  fill,
  glow,
  limb,
  painting,
  specks,
  stamp,
  stroke,
} from "../paint/brush.js";
import { cloud, deadTree, mist, moon, peak, ripples, sky } from "../paint/nature.js";

export function marshes() {
  /** @param {string} colour */
  const reeds = (colour) => [
    stroke("M-10 0Q-12 -50 -24 -88M2 0Q4 -60 2 -116M12 0Q16 -40 30 -76", colour, 3),
    fill(
      limb([-4, 0, -16, -40, -46, -56], 7, 1) +
        limb([6, 0, 14, -50, 20, -96], 7, 1) +
        limb([10, 0, 26, -30, 52, -38], 7, 1),
      colour,
    ),
    stroke("M-18 -68L-23 -84M3 -90L2 -110M22 -58L28 -72", "#5b3f2c", 9),
  ];
  const wisp = [
    glow(0, -14, 70, "#9ff5d0"),
    fill("M0 4C-22 2 -18 -20 -6 -30Q0 -38 -2 -48Q22 -28 16 -10Q14 4 0 4Z", ["#9ff5d0", "#f4fff4"]),
    fill(disc(-5, -12, 2, 3) + disc(6, -12, 2, 3), "#27504c"),
    fill(disc(0, 50, 20, 3), "#c9ffe460"),
  ];
  const islet = fill("M-110 0Q-70 -22 -10 -18Q70 -24 110 0Q0 14 -110 0Z", ["#5c7850", "#2f4638"]);
  return painting(
    sky(370, "#1f3040", "#4a6c6c", "#b9c49c"),
    glow(860, 330, 240, "#e8703a", 130),
    specks(40, [0, 0, 700, 160], "#e6f4e8", 2.8),
    moon(400, 130, 50),
    stamp(cloud("#3f5860", "#5f7c7c"), [500, 176, 0.9], [130, 130, -1], [800, 100, 1.1]),
    [
      [690, 290, 130, 80],
      [800, 256, 150, 114],
      [920, 276, 130, 94],
    ].map((place) => peak(place, ["#4f5058", "#6a6464"])),
    fill(box(0, 360, 960, 240), ["#a9c0a4", "#4a7874", "#1f3c44"]),
    stamp(islet, [150, 376, 1.1], [620, 378, 0.9], [860, 392, 1.2], [300, 420, 0.9], [660, 446, 1]),
    stamp(deadTree("#54706c"), [600, 372, 0.5], [180, 368, -0.55]),
    mist(372, 46, "#cfe0c4"),
    ripples(16, [350, 384, 110, 150], "#f4f6d890"),
    stamp(deadTree("#1f3030"), [700, 440, 1.3], [60, 530, -1.6]),
    stamp(reeds("#3a5440"), [270, 418, 0.55], [330, 420, 0.45], [610, 444, 0.6], [880, 388, 0.5]),
    faint(0.5, mist(470, 40, "#b9d4c0")),
    stamp(islet, [130, 560, 2.8], [860, 560, 2.4]),
    fill("M0 550Q260 530 430 570L440 600H0ZM960 550Q740 530 610 572L600 600H960Z", [
      "#3f5a40",
      "#1f3028",
    ]),
    stamp(
      [
        fill("M0 0L24 -5A26 9 0 1 0 25 3Z", "#6fa060"),
        fill("M-16 -2L-18 -14L-11 -9L-8 -19L-4 -9L3 -14L0 -2Z", "#fbe0ea"),
      ],
      [500, 560, 1.1],
      [556, 520, 0.8],
    ),
    stamp(
      wisp,
      [500, 400, 1.15],
      [370, 330, 0.7],
      [580, 310, -0.6],
      [820, 300, 0.5],
      [230, 290, -0.5],
    ),
    stamp(reeds("#1a2c24"), [420, 604, 0.9], [630, 604, 1], [940, 590, 1.5]),
  );
}
