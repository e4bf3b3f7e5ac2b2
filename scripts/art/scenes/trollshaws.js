// Three trolls turned to stone by the sunrise.

import caveTroll from "../figurines/cave-troll.js";
import { cast } from "../mould.js";
import { disc, fill, glow, painting, scatter, stamp } from "../paint/brush.js";
import {
  AMBER,
  bird,
  cloud,
  foliage,
  grass,
  mist,
  oak,
  RUST,
  rays,
  sky,
  toadstool,
} from "../paint/nature.js";

export function trollshaws() {
  const stone = { light: "#e4e2cc", mid: "#9a9f8c", dark: "#4f594e", ink: "#39403a" };
  const statue = cast(caveTroll, stone, "t").replaceAll("#17130f", stone.ink);
  return painting(
    sky(440, "#8fb0d0", "#f5c8a8", "#ffe9a8"),
    glow(480, 250, 330, "#fff8d0"),
    rays(480, 270, [100, 125, 150, 175, 200, 225, 250], "#fffbe0"),
    stamp(cloud("#f0b8a0", "#ffe8d0"), [330, 100, 0.7], [640, 140, -0.55]),
    fill("M0 330Q200 250 420 320T960 290V460H0Z", "#d9b094"),
    stamp(
      oak(["#cf9468", "#dfa970", "#eec484"], "#b08468"),
      ...scatter(12, [0, 390, 960, 26], 0.45, 0.6),
    ),
    mist(410, 50, "#ffe9b8"),
    fill("M0 420Q240 390 480 404T960 410V600H0Z", ["#b5b45c", "#6b7a38"]),
    stamp(oak(RUST), [190, 430, 1.3], [790, 430, -1.25]),
    stamp(oak(AMBER), [40, 470, 1.9], [930, 470, -1.9]),
    fill(disc(326, 434, 80, 12) + disc(644, 436, 80, 12) + disc(484, 476, 110, 15), "#3f4a2450"),
    stamp(statue, [206, 234, 0.98], [764, 236, -0.98], [334, 214, 1.28]),
    stamp(
      foliage(["#4f7038", "#6f9444", "#a0bd5c"]),
      [400, 474, 0.26],
      [566, 478, 0.22],
      [700, 436, 0.2],
      [276, 436, 0.18],
    ),
    stamp(bird("#7a4030"), [400, 180, 0.8], [560, 120, 0.6], [590, 160, 0.5]),
    grass(26, [0, 470, 960, 134], "#55662e", "#cfc870"),
    stamp(
      fill("M0 0Q6 -10 18 -6Q13 5 0 0Z", "#d9702e"),
      ...scatter(30, [0, 490, 960, 110], 0.6, 1.2),
      ...scatter(12, [80, 200, 800, 200], 0.8, 1).map((place, i) => [...place, i * 70]),
    ),
    stamp(toadstool("#b5702e"), [590, 566, 0.8], [618, 572, 0.5]),
  );
}
