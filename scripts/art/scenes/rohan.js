// The golden hall on its hill.

import {
  across,
  arch,
  box,
  disc,
  fill,
  glow,
  painting,
  scatter,
  stamp,
  stroke,
} from "../paint/brush.js";
import { banner, masonry } from "../paint/buildings.js";
import { cloud, flower, grass, mist, peak, ripples, sky } from "../paint/nature.js";

export function rohan() {
  const WOOD = "#5b3a24";
  const hall = [
    fill(box(-110, -12, 220, 22), "#a9a08c"),
    fill(box(-110, -12, 220, 22), masonry("#7a7468", 8)),
    fill(box(-92, -54, 184, 44), "#7a4c2c"),
    fill("M-106 -48L-80 -98H80L106 -48Z", ["#f5cf5c", "#c98d2a"]),
    fill("M-48 -10V-70L0 -128L48 -70V-10Z", "#96603a"),
    stroke("M-62 -56L18 -152Q30 -160 30 -146M62 -56L-18 -152Q-30 -160 -30 -146", "#fbdc7c", 8),
    stroke("M-44 -12V-70H44V-12M-24 -12V-70M24 -12V-70M-72 -12V-46M72 -12V-46", "#e9b949", 3),
    fill(arch(0, -10, 28, 46), "#3a2418"),
    fill(disc(0, -92, 9), "#fbdc7c"),
  ];
  const hut = [
    fill(box(-24, -22, 48, 24), "#8a5a34"),
    fill("M-32 -18L-16 -46H16L32 -18Z", ["#e6c060", "#b5842e"]),
    fill(arch(0, 2, 11, 17), "#3a2418"),
  ];
  const stakes = Array.from(
    { length: 44 },
    (_, i) => `M${246 + i * 11} ${Math.round(392 + 26 * Math.sin((i * Math.PI) / 43))}v-24`,
  );
  const SNOWY = ["#8ca4c4", "#b4c4d8", "#cfdcf0", "#fff"];
  return painting(
    sky(400, "#4f9cd8", "#a9d6ee", "#f5f0d4"),
    stamp(cloud("#cfe2f2", "#fff"), [170, 90, 1.2], [760, 70, -1]),
    peak([300, 150, 220, 240], SNOWY),
    peak([690, 130, 240, 260], SNOWY),
    peak([70, 190, 220, 200], SNOWY),
    peak([900, 190, 200, 200], SNOWY),
    mist(380, 60, "#eef2dc"),
    fill("M0 380Q240 356 480 376T960 366V600H0Z", ["#c9cf7c", "#a9b850"]),
    fill(
      "M190 420Q300 370 350 270Q480 230 610 270Q660 370 780 420Q480 460 190 420Z",
      across("#bfcb62", "#9ab04c", "#6f8f40"),
    ),
    glow(480, 180, 170, "#fff4c0"),
    stamp(hall, [480, 254, 1.12]),
    stroke("M480 268Q520 300 470 330T484 420", "#ecdca8", 13),
    stamp(
      hut,
      [400, 320, 0.8],
      [566, 322, 0.8],
      [346, 366, 0.9],
      [420, 376],
      [546, 378],
      [622, 368, 0.9],
    ),
    stroke(stakes.filter((_, i) => Math.abs(i - 21.5) > 2).join(""), WOOD, 9),
    fill(box(452, 376, 12, 48) + box(502, 376, 12, 48) + box(446, 372, 74, 9), "#96603a"),
    fill("M0 450Q240 420 480 446T960 436V600H0Z", ["#d6cc68", "#869a3c"]),
    fill("M466 420H500Q500 470 580 510Q640 550 640 600H430Q500 540 470 490Q456 460 466 420Z", [
      "#ecdca8",
      "#d4b878",
    ]),
    stamp(banner("#2f7048", "#fffaec"), [70, 480, 1.35], [770, 470, 1.25]),
    ripples(14, [0, 460, 420, 120], "#f5eca080"),
    grass(16, [0, 470, 420, 134], "#6f8434", "#ece08a"),
    grass(12, [640, 470, 320, 134], "#6f8434", "#ece08a"),
    stamp(flower("#fff"), ...scatter(5, [330, 520, 110, 70], 0.5, 0.8)),
  );
}
