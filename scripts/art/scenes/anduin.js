// The river between two chess kings of stone.

import { CLASSIC } from "../classic.js";
import { cast, INK } from "../mould.js";
import { across, box, disc, faint, fill, painting, stamp, stroke } from "../paint/brush.js";
import { bird, cloud, foliage, grass, peak, pine, ripples, sky } from "../paint/nature.js";

export function anduin() {
  const stone = { light: "#fbf0d8", mid: "#bfb49c", dark: "#6f6c70", ink: "#66605c" };
  const king = cast(CLASSIC.king, stone, "k").replaceAll(INK, stone.ink);
  const cliff = [
    fill("M0 130L70 150L120 200L190 226L216 330L400 340L420 380L408 420L440 446H0Z", [
      "#dcc8a0",
      "#8f8c88",
    ]),
    fill(
      "M0 130L70 150L120 200L190 226L196 252L150 234L130 240L100 212L60 180L30 184L0 166Z",
      "#7aa850",
    ),
    stroke(
      "M20 250L70 262M100 300L180 310M30 370L120 378M250 380L330 386M130 410L200 414",
      "#5c586040",
      3,
    ),
    fill(
      "M70 150L84 260L60 330L90 446H0V130ZM216 330L240 390L224 446H150L170 340ZM340 338L352 400L330 446H440L408 420L420 380L400 340Z",
      "#3f4a5c38",
    ),
    stamp(
      pine("#2f5a48", "#4f8458"),
      [20, 140, 0.6],
      [60, 152, 0.5],
      [124, 206, 0.55],
      [156, 218, 0.42],
    ),
  ];
  const boat = [
    stroke("M0 -8V-104", "#8a7a68", 3),
    fill("M3 -102Q52 -70 46 -24H3Q14 -64 3 -102Z", across("#fff", "#dfe4ea")),
    fill(
      "M-66 -34Q-44 -12 0 -14Q46 -12 58 -34Q52 -50 64 -52Q76 -50 72 -36Q66 4 30 6H-30Q-58 0 -66 -34Z",
      ["#f4f0e4", "#9aa4b0"],
    ),
    fill(disc(0, 10, 62, 4), "#ffffff80"),
  ];
  return painting(
    sky(420, "#58a4d8", "#b4dfea", "#fdf0cc"),
    stamp(cloud("#d6e9f2", "#fff"), [480, 110, 0.9], [110, 70, 0.7], [860, 80, -0.7]),
    peak([480, 260, 170, 150], ["#9fb8cc", "#c4d4dc"]),
    fill(box(0, 400, 960, 200), ["#bfe6e6", "#58a8c4", "#2f7498"]),
    stamp(cliff, [0, 0], [960, 0, -1]),
    stamp(king, [140, 24, 1.38], [820, 24, -1.38]),
    stamp(
      foliage(["#3f7039", "#62994a", "#9cc862"]),
      [230, 340, 0.3],
      [384, 346, 0.22],
      [730, 340, 0.3],
      [580, 346, 0.2],
    ),
    faint(
      0.25,
      fill("M200 446H430L400 520H230ZM530 446H760L730 520H560Z", ["#1f4058", "#1f405800"]),
    ),
    ripples(30, [200, 440, 560, 150], "#ffffff90"),
    stamp(boat, [440, 462, 0.42], [526, 530, 0.9]),
    stamp(bird("#fff"), [440, 200, 0.8], [500, 176, 0.6], [530, 214, 0.5]),
    fill(
      "M0 470Q240 480 370 540Q420 570 430 600H0ZM960 470Q760 480 660 540Q620 570 610 600H960Z",
      "#e6d6a8",
    ),
    fill("M0 470Q220 484 340 544Q386 574 390 600H0ZM960 470Q780 484 690 544Q652 574 648 600H960Z", [
      "#9cc05c",
      "#56843c",
    ]),
    grass(9, [0, 540, 340, 64], "#3f7038", "#b5d470"),
    grass(8, [690, 540, 270, 64], "#3f7038", "#b5d470"),
  );
}
