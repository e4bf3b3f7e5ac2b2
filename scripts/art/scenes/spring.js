// The last finale: the mountain in flower.

import {
  across,
  disc,
  fill,
  glow,
  inside,
  painting,
  scatter,
  stamp,
  stroke,
} from "../paint/brush.js";
import { bird, cloud, flower, GREEN, grass, mist, oak, rays, sky } from "../paint/nature.js";
import { VOLCANO } from "./mordor.js";

export function spring() {
  const rainbow = ["#f07a6a", "#f9b85c", "#fbec84", "#8fd48a", "#7ab8ec"].map((colour, i) =>
    stroke(disc(480, 450, 410 - i * 13), `${colour}a0`, 13),
  );
  return painting(
    sky(450, "#58a8e0", "#b4e0ee", "#fff2c4"),
    rainbow,
    glow(480, 140, 240, "#fffbe0"),
    rays(480, 150, [95, 125, 155, 180, 205, 235, 265], "#fffbe0"),
    fill(disc(480, 140, 50), "#fffef2"),
    stamp(cloud("#d6e9f2", "#fff"), [110, 330, 1.2], [860, 320, -1.2], [800, 80, 0.6]),
    fill(VOLCANO, ["#9a8c94", "#7fa060", "#78ad48"]),
    inside(
      VOLCANO,
      fill("M428 150L452 158L424 260L436 290L372 380L380 450H100V150Z", [
        "#d4c4b8",
        "#b0cc70",
        "#a9d062",
      ]),
    ),
    fill(
      "M470 170H486L484 240L494 330L470 390L490 450H452L454 386L478 324Z",
      across("#bfe9f5", "#6ab8dc"),
    ),
    mist(440, 40, "#f4f6d0"),
    stamp(bird("#6b4426"), [250, 130, 2.6], [330, 84, 1.7], [670, 150, -2]),
    fill("M0 440Q240 420 480 444Q720 450 960 432V600H0Z", ["#a9d062", "#56903c"]),
    fill(
      "M452 446H490Q560 474 520 500Q490 530 600 560Q630 580 620 600H450Q480 570 440 540Q410 510 478 486Q494 470 452 446Z",
      ["#bfe9f5", "#58a8d0"],
    ),
    stamp(
      oak(["#d9789a", "#f2a8bc", "#ffe0e8"]),
      [90, 456, 0.9],
      [880, 452, -0.85],
      [650, 446, 0.36],
    ),
    stamp(oak(GREEN), [300, 440, 0.36], [720, 442, 0.3]),
    grass(12, [0, 480, 420, 124], "#3f7a38", "#c4e07c"),
    grass(10, [630, 480, 330, 124], "#3f7a38", "#c4e07c"),
    ["#fff", "#f0607a", "#ffd84a"].map((petals, i) =>
      stamp(
        flower(petals),
        ...scatter(7 + i, [0, 470, 420, 130], 0.5, 1.1),
        ...scatter(6 + i, [630, 470, 330, 130], 0.5, 1.1),
      ),
    ),
  );
}
