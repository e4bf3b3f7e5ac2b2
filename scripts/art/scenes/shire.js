// Morning on the hill, and the road leaving a round door.

import {
  box,
  disc,
  fill,
  glow,
  inside,
  painting,
  scatter,
  specks,
  stamp,
  stroke,
} from "../paint/brush.js";
import { burrow } from "../paint/buildings.js";
import { bird, cloud, flower, foliage, GREEN, grass, oak, sky } from "../paint/nature.js";

export function shire() {
  const fields = "M380 330Q560 250 720 280T960 262V440H380Z";
  const fence = [
    stroke("M0 0V-46M44 0V-46", "#8a6238", 8),
    stroke("M-8 -34H88M-8 -16H88", "#b58a52", 5),
  ];
  return painting(
    sky(340, "#62aede", "#a9dbe6", "#fdf0c0"),
    glow(790, 200, 260, "#fffbe0"),
    fill(disc(790, 200, 36), "#fffef2"),
    stamp(cloud("#d6e9f2", "#fff"), [640, 96, 1.05], [90, 90, 0.8], [900, 140, -0.6]),
    stamp(bird("#3f5f7a"), [700, 160, 0.7], [735, 142, 0.55], [672, 138, 0.45]),
    fill("M400 300Q560 214 690 250T960 226V340H400Z", "#a5c8b4"),
    fill(fields, "#a9cb6e"),
    inside(
      fields,
      fill("M640 260L760 270L800 330L620 322Z", "#ecd474"),
      fill("M800 330L960 316V380L850 392Z", "#dcc25c"),
      fill("M620 322L800 330L850 392L590 390Z", "#8dba5c"),
      stroke(
        "M640 260L620 322L590 390M760 270L800 330L850 392M500 318L800 330L960 316",
        "#5c8f4a",
        5,
      ),
    ),
    stamp(
      oak(GREEN),
      [762, 290, 0.2],
      [806, 336, 0.26],
      [900, 324, 0.24],
      [925, 326, 0.18],
      [690, 328, 0.2],
    ),
    fill(box(520, 196, 22, 60) + box(516, 190, 30, 9), "#b5653d"),
    stroke("M531 180q-14-14 2-26t4-28", "#ffffff90", 9),
    stamp(oak(GREEN), [268, 226, 0.94]),
    fill("M0 290Q130 250 230 212C360 160 520 190 620 300Q690 380 960 410V600H0Z", [
      "#a9d062",
      "#78ad48",
      "#5f9a40",
    ]),
    fill(
      "M470 204Q560 230 620 300Q690 380 960 410V470Q640 450 590 360Q550 260 470 204Z",
      "#3f7a3830",
    ),
    stamp(burrow("#c8452f"), [110, 338, 0.55]),
    stamp(burrow("#2f74a8"), [440, 362, 1.3]),
    stamp(foliage(GREEN), [290, 352, 0.3], [592, 354, 0.32], [186, 334, 0.16]),
    specks(16, [265, 336, 50, 26], "#ffb3c4", 7),
    specks(16, [566, 336, 54, 28], "#fff0a0", 7),
    fill("M0 450Q200 400 480 432T960 420V600H0Z", ["#8fc052", "#56903c"]),
    fill(
      "M396 378H486C500 430 640 440 960 470V560C760 540 700 560 690 600H250C330 520 440 470 396 378Z",
      ["#f0dca8", "#d9b87a"],
    ),
    stamp(fill(disc(0, 0, 12, 4), "#b8955c80"), ...scatter(14, [400, 470, 260, 120], 0.5, 1.3)),
    stamp(fence, [20, 452], [108, 444], [196, 440], [284, 440]),
    grass(16, [0, 470, 290, 130], "#3f7a38", "#a9d062"),
    grass(9, [720, 570, 240, 34], "#3f7a38", "#a9d062"),
    stamp(
      flower("#fff"),
      ...scatter(9, [0, 490, 270, 110], 0.6, 1.2),
      ...scatter(7, [560, 400, 330, 34], 0.4, 0.6),
    ),
    stamp(
      flower("#f0607a"),
      ...scatter(6, [10, 500, 240, 100], 0.6, 1.2),
      [760, 596, 1.2],
      [930, 590, 1.3],
    ),
  );
}
