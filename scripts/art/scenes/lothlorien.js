// A house in a silver tree with golden leaves.

import {
  across,
  fill,
  glow,
  limb,
  ogive,
  painting,
  scatter,
  stamp,
  stroke,
} from "../paint/brush.js";
import { lantern, pavilion } from "../paint/buildings.js";
import { flower, foliage, grass, mist, sky, sparkle, trunks } from "../paint/nature.js";

export function lothlorien() {
  const GOLD = ["#c9862a", "#eab63e", "#fbe27c"];
  const turn = [
    fill("M-72 0Q-10 -6 68 -62V-50Q-6 8 -72 12Z", "#8fa6c0"),
    stroke("M-72 0Q-10 -6 68 -62M-72 -20Q-10 -26 68 -82", "#fffaec", 3),
    stroke(
      "M-72 0v-20M-52 -3v-20M-32 -9v-20M-12 -16v-20M8 -25v-20M28 -36v-20M48 -48v-20M68 -62v-20",
      "#fffaec",
      2,
    ),
  ];
  const lamp = [stroke("M0 -260V0", "#dfe8f560", 1.5), lantern("#c9f0ff")];
  return painting(
    sky(480, "#27406c", "#4f84a4", "#b9dcd0"),
    trunks(
      "#7fb0bc",
      450,
      [40, 0.8],
      [170, -0.9],
      [330, 0.9],
      [620, -0.9],
      [790, 0.8],
      [920, -0.9],
    ),
    mist(440, 70, "#d6f0e0"),
    trunks(
      across("#d6e2ec", "#9fb4cc", "#6a84a8"),
      476,
      [100, 1.4],
      [250, 1.05],
      [715, 1.05],
      [868, 1.4],
    ),
    fill("M0 470Q240 446 480 460T960 464V600H0Z", ["#7fb078", "#2f6058"]),
    fill(limb([460, 320, 340, 260, 300, 60], 56, 18), "#d6e0ec"),
    fill(limb([500, 300, 620, 250, 660, 60], 56, 18), "#9fb4cc"),
    fill(
      limb([350, 220, 290, 200, 250, 150], 20, 6) + limb([616, 210, 680, 200, 712, 160], 20, 6),
      "#b9c8dc",
    ),
    fill(
      "M340 500Q420 470 422 380Q430 200 420 0H540Q530 200 538 380Q540 470 624 500Q560 506 530 490Q480 516 430 490Q400 506 340 500Z",
      across("#fff", "#f0f4f8", "#b9c8dc", "#6a84a8"),
    ),
    stroke(
      "M440 260Q446 290 438 320M432 440Q424 470 396 488M524 400Q528 460 560 486M500 350Q504 366 500 384M462 350Q466 380 460 400",
      "#6a84a870",
      3,
    ),
    fill(ogive(480, 496, 50, 84), "#8fa6c0"),
    fill(ogive(480, 496, 38, 74), ["#ffe9a0", "#f5b94a"]),
    stamp(turn, [482, 424], [482, 334]),
    stamp(foliage(["#8a6428", "#b58a30", "#dcb448"]), ...scatter(8, [-20, 10, 1000, 60], 1.1, 1.3)),
    stamp(
      foliage(GOLD),
      [60, 10, 1.25],
      [290, 20, 1.15],
      [670, 20, -1.15],
      [900, 10, -1.25],
      [480, 0, 1.3],
    ),
    stamp(foliage(GOLD), [250, 146, 0.5], [716, 152, -0.5], [400, 110, 0.6], [566, 104, 0.6]),
    glow(480, 180, 170, "#fff0b0"),
    stamp(pavilion("#fffaec", "#b9c8dc"), [480, 222, 0.95]),
    fill("M380 220H580Q540 244 480 248Q420 244 380 220Z", ["#fffaec", "#8fa6c0"]),
    stamp(
      lamp,
      [330, 250],
      [630, 270],
      [200, 200, 0.8],
      [770, 210, 0.8],
      [376, 330, 0.6],
      [590, 350, 0.6],
    ),
    stamp(
      fill("M0 0Q6 -10 18 -6Q13 5 0 0Z", "#fbd65c"),
      ...scatter(22, [0, 150, 960, 330], 0.7, 1.1).map((place, i) => [...place, i * 70]),
      ...scatter(24, [0, 500, 960, 100], 0.7, 1.2),
    ),
    grass(18, [0, 500, 960, 104], "#27544c", "#8fc48a"),
    stamp(flower("#ffe27c"), ...scatter(9, [340, 530, 320, 70], 0.5, 0.9)),
    stamp(sparkle("#fff"), ...scatter(10, [140, 160, 700, 260], 0.5, 0.6)),
  );
}
