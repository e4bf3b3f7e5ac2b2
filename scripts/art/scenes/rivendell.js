// The Elves' house between two waterfalls.

import { across, arch, box, fill, glow, painting, scatter, stamp, stroke } from "../paint/brush.js";
import { masonry, pavilion } from "../paint/buildings.js";
import {
  AMBER,
  cloud,
  flower,
  foliage,
  grass,
  mist,
  peak,
  pine,
  RUST,
  rays,
  ripples,
  sky,
} from "../paint/nature.js";

/** @param {number} x @param {number} top @param {number} width @param {number} height */
const waterfall = (x, top, width, height) => [
  fill(
    `M${x} ${top}h${width}q8 ${height / 3} 8 ${height}h${-width - 16}q0 ${(-2 * height) / 3} 8 ${-height}`,
    ["#bfe4ea", "#f4fdff", "#cdeaf0"],
  ),
  stroke(
    [0.2, 0.5, 0.8]
      .map(
        (share, i) =>
          `M${x + width * share} ${top + 14 + i * 26}v${height * 0.3}m0 20v${height * 0.2}`,
      )
      .join(""),
    "#8fc4d8",
    2,
  ),
  glow(x + width / 2, top + height, width * 2, "#ffffff", width),
];

export function palace() {
  const bridge = `M300 366Q484 334 668 366V470H300Z${arch(370, 470, 84, 92)}${arch(484, 470, 108, 104)}${arch(598, 470, 84, 92)}`;
  return [
    stamp(
      pavilion("#fff4dc", "#d4b898"),
      [428, 290, 0.8],
      [548, 270, 0.85],
      [372, 358, 0.85],
      [598, 358, 0.85],
      [484, 352, 1.25],
    ),
    `<path d="${bridge}" fill-rule="evenodd" fill="${across("#fbeed4", "#d4b898")}"/>`,
    `<path d="${bridge}" fill-rule="evenodd" fill="${masonry("#b5987870", 9)}"/>`,
    stroke("M300 366Q484 334 668 366", "#fffaec", 7),
  ];
}

/** The valley without its sky, for the day and for the feast. */
export function valley() {
  return [
    peak([400, 60, 260, 300], ["#9aa4c4", "#c9c4d4", "#d6dcf0", "#fffaf0"]),
    peak([610, 100, 240, 270], ["#a5aac8", "#d4cad4", "#d6dcf0", "#fffaf0"]),
    mist(320, 90, "#fbe4c4"),
    fill("M0 40L90 60L130 110L220 130L262 200L290 330L330 470H0Z", across("#b5988a", "#d9bc9c")),
    fill(
      "M90 60L104 170L80 260L110 400L60 470H0V40ZM220 130L226 230L252 300L244 470H330L290 330L262 200Z",
      "#7a647050",
    ),
    fill("M960 30L860 56L820 110L730 140L690 220L660 470H960Z", across("#a88c88", "#7f6a78")),
    fill(
      "M860 56L872 190L850 280L880 470H960V30ZM730 140L740 250L716 330L724 470H660L690 220Z",
      "#54445c40",
    ),
    waterfall(150, 116, 40, 340),
    waterfall(772, 126, 34, 330),
    stamp(
      pine("#3f6454", "#5c8460"),
      [30, 52, 0.5],
      [70, 62, 0.4],
      [226, 140, 0.45],
      [900, 52, 0.5],
      [738, 146, 0.42],
    ),
    stamp(
      foliage(AMBER),
      [116, 98, 0.4],
      [168, 112, 0.3],
      [836, 92, 0.42],
      [792, 118, 0.28],
      [330, 300, 0.62],
      [640, 296, 0.62],
      [264, 210, 0.3],
      [696, 216, 0.3],
    ),
    fill(box(0, 440, 960, 100), ["#a5d6dc", "#4f94ac"]),
    fill(box(300, 340, 370, 110), ["#6f8f94", "#b9dce0"]),
    stamp(cloud("#d6eef4", "#fff"), [170, 450, 0.42], [790, 450, -0.4]),
    palace(),
    stamp(foliage(RUST), [262, 400, 0.55], [706, 400, 0.55]),
    stamp(foliage(AMBER), [280, 452, 0.45], [690, 454, 0.45], [20, 440, 0.8], [940, 440, 0.8]),
    ripples(16, [320, 476, 340, 40], "#ffffffa0"),
    fill("M0 484Q200 470 360 516Q480 536 620 516Q780 470 960 484V600H0Z", ["#a9b45a", "#5f7c3c"]),
    grass(20, [0, 540, 960, 64], "#4f6c34", "#c9cc70"),
    stamp(flower("#fff"), ...scatter(7, [360, 556, 300, 44], 0.6, 1)),
  ];
}

export function rivendell() {
  return painting(
    sky(440, "#7fb4dc", "#f5dcc0", "#ffe6b0"),
    stamp(cloud("#f0d8cc", "#fffaf0"), [260, 70, 0.7], [700, 60, -0.6]),
    valley(),
    rays(200, -60, [-20, -33, -46], "#fff4c8"),
  );
}
