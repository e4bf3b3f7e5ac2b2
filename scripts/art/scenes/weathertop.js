// A camp fire under the ruined tower.

import { across, arch, fill, glow, painting, specks, stamp, stroke } from "../paint/brush.js";
import { masonry } from "../paint/buildings.js";
import { cloud, deadTree, FLAME, grass, mist, moon, rock, sky, sparkle } from "../paint/nature.js";

export function weathertop() {
  const ruin = `M340 262V150L356 138L362 112L392 106L400 124L452 118L462 96L500 92L512 120L548 126L556 150L590 158L598 186L620 196V262Q480 280 340 262Z`;
  const openings =
    arch(384, 250, 40, 92) +
    arch(448, 256, 44, 104) +
    arch(514, 256, 44, 100) +
    arch(576, 252, 34, 70);
  const STONE = ["#39445f", "#5c6a86", "#8c9ab0"];
  return painting(
    sky(460, "#111a3a", "#27396a", "#5a7aa0"),
    specks(110, [0, 0, 960, 330], "#f2f4ff", 3.2),
    stamp(sparkle("#fff"), [120, 70, 0.8], [250, 150, 0.5], [850, 60, 0.7], [760, 190, 0.5]),
    moon(590, 132, 84),
    stamp(cloud("#34467a", "#566c9c"), [770, 210, 1.1], [130, 240, -1], [250, 90, 0.55]),
    fill("M0 380Q120 320 260 370T620 360T960 340V480H0Z", "#34496f"),
    mist(410, 50, "#7f9cc0"),
    `<path d="${ruin}${openings}" fill-rule="evenodd" fill="${across("#566482", "#7684a0", "#3f4a68")}"/>`,
    `<path d="${ruin}${openings}" fill-rule="evenodd" fill="${masonry("#2f3854")}"/>`,
    fill("M90 480Q250 410 296 300L322 254Q480 238 640 254L672 310Q730 420 900 480Z", [
      "#44626a",
      "#27404c",
    ]),
    fill(
      "M322 254L296 300L280 344L330 320L346 286L384 316L398 270L440 292L452 250ZM560 250L574 300L606 284L636 350L690 346L672 310L640 254Z",
      ["#66748e", "#39485e"],
    ),
    stroke("M482 254Q540 290 470 318T500 380T430 460", "#8c9a9480", 13),
    stamp(
      rock(STONE),
      [372, 372, 0.36],
      [410, 382, 0.2],
      [590, 396, 0.42],
      [290, 418, 0.3],
      [668, 412, 0.24],
    ),
    grass(14, [300, 330, 380, 100], "#27404c", "#5c7f7c"),
    stamp(deadTree("#1a2438"), [800, 460, 0.95], [150, 450, -0.6]),
    fill("M0 470Q240 430 480 456T960 450V600H0Z", ["#35524e", "#1a2c32"]),
    stamp(rock(STONE), [330, 462, 0.55], [640, 470, 0.8], [700, 476, 0.4], [40, 500, 0.9]),
    grass(24, [0, 480, 960, 124], "#15262a", "#4f7466"),
    glow(500, 548, 320, "#f09a3c", 70),
    stroke("M462 556L538 538M464 538L538 558", "#4a2c1c", 13),
    stamp(FLAME, [500, 544, 1.25]),
    stamp(
      rock(["#4a3a3a", "#8a6650", "#d9a066"]),
      [452, 566, 0.22],
      [484, 574, 0.24],
      [520, 574, 0.22],
      [550, 564, 0.2],
    ),
    specks(12, [464, 390, 76, 70], "#ffd05a", 4),
  );
}
