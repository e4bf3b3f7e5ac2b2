// The black tower and its machines.

import {
  across,
  arch,
  box,
  disc,
  fill,
  glow,
  inside,
  ogive,
  painting,
  specks,
  stamp,
  stroke,
} from "../paint/brush.js";
import { masonry } from "../paint/buildings.js";
import { bird, cloud, mist, peak, rock, sky } from "../paint/nature.js";

export function isengard() {
  const tower =
    "M404 410L432 330L440 344L446 150L436 128L442 40L458 104L466 70L472 112H488L494 70L502 104L518 40L524 128L514 150L520 344L528 330L556 410Z";
  /** @param {string} colour */
  const wheel = (colour) => [
    `<circle r="58" fill="none" stroke="${colour}" stroke-width="22" stroke-dasharray="16 14.37" stroke-linecap="butt"/>`,
    stroke(`${disc(0, 0, 48)}M-48 0H48M-24 -42L24 42M24 -42L-24 42`, colour, 11),
    fill(disc(0, 0, 14), "#e0a860"),
  ];
  const wall = "M0 404Q480 470 960 404V456Q480 520 0 456Z";
  const ROCK = ["#54566f", "#84809a", "#a5a8c4", "#e4dfe6"];
  return painting(
    sky(420, "#35384f", "#77708a", "#e6b484"),
    peak([170, 110, 300, 300], ROCK),
    peak([800, 100, 300, 310], ROCK),
    stamp(cloud("#44445c", "#66627c"), [270, 70, 1.2], [720, 50, -1.3]),
    fill("M610 70L586 128L604 126L574 196L628 112L608 114L630 70Z", "#fff4b8"),
    mist(390, 70, "#e0b08c"),
    fill(box(0, 384, 960, 216), ["#7a6460", "#40363c"]),
    [250, 340, 640, 730].map((x) => [
      glow(x, 406, 70, "#ff8a2a", 36),
      fill(disc(x, 408, 24, 5), "#ffc24a"),
      stamp(
        fill(disc(0, 0, 20, 16), "#5c505c60"),
        [x, 384, 0.6],
        [x + 6, 366, 0.8],
        [x - 2, 344],
        [x + 12, 318, 1.25],
      ),
    ]),
    glow(480, 150, 150, "#c9b8f0"),
    fill(tower, across("#54506a", "#262434", "#14121c")),
    inside(
      tower,
      stroke(
        "M458 110L452 410M480 116V410M502 110L508 410M440 150H520M440 250H520",
        "#8a84a860",
        2.5,
      ),
    ),
    fill(ogive(480, 204, 16, 38) + ogive(480, 300, 12, 28) + ogive(480, 408, 24, 50), [
      "#ffe08a",
      "#f0802a",
    ]),
    stamp(bird("#1c1a26"), [390, 130, 0.9], [360, 170, 0.6], [560, 226, 0.7], [410, 200, 0.5]),
    fill(wall, ["#77707c", "#4a4450"]),
    fill(wall, masonry("#35303c")),
    fill("M424 494V428H440V438H456V428H472V438H488V428H504V438H520V428H536V494Z", "#8a8290"),
    fill(arch(480, 494, 48, 44), ["#2a1d20", "#c9642a"]),
    stamp(wheel("#5b3a24"), [60, 380, 1.35], [900, 370, 1.45, 12]),
    stamp(wheel("#8a5a34"), [186, 420, 0.75, 8], [770, 424, 0.7]),
    fill("M0 470Q480 520 960 470V600H0Z", ["#6a5a4c", "#352c2a"]),
    stamp(
      [
        fill("M-30 0Q-18 -8 -19 -30H19Q18 -8 32 0Q0 8 -30 0Z", across("#8a6238", "#4a3020")),
        fill(disc(0, -30, 19, 6), "#dcb884"),
        stroke(disc(0, -30, 9, 2.6), "#a07c4c", 1.5),
      ],
      [410, 560],
      [600, 546, 0.8],
      [540, 590, 1.1],
    ),
    stamp(rock(["#352f38", "#5c545c", "#847a7c"]), [660, 590, 0.5]),
    specks(24, [220, 280, 540, 120], "#ffc24a", 3.5),
  );
}
