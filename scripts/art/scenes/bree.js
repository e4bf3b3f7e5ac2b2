// The inn at dusk.

import {
  across,
  disc,
  fill,
  glow,
  painting,
  pattern,
  scatter,
  specks,
  stamp,
  stroke,
} from "../paint/brush.js";
import { house, lantern } from "../paint/buildings.js";
import { cloud, mist, moon, pine, sky } from "../paint/nature.js";

export function bree() {
  const cobbles = pattern(
    56,
    28,
    fill(
      disc(14, 7, 12, 5) +
        disc(42, 7, 13, 5) +
        disc(28, 21, 12, 5) +
        disc(0, 21, 13, 5) +
        disc(56, 21, 13, 5),
      "#ffffff16",
    ),
  );
  const street = "M0 462Q480 440 960 462V600H0Z";
  const sign = [
    stroke("M0 0H74M0 26Q20 4 44 0M22 0V14M62 0V14", "#2a1d1c", 4),
    fill("M12 14H72V54Q72 72 42 80Q12 72 12 54Z", "#e9b949"),
    fill("M17 19H67V53Q67 68 42 74Q17 68 17 53Z", "#2f6048"),
    stamp(
      fill(
        "M-8 12Q-8 5 0 -1L-6 0L-9 3L-13 -1L-7 -10L-3 -11L-1 -15L2 -11C10 -9 12 2 10 12Z",
        "#fffaec",
      ),
      [43, 46, 1.5],
    ),
  ];
  return painting(
    sky(440, "#1c2550", "#474784", "#b9708a", "#f5b078"),
    specks(60, [0, 0, 960, 200], "#fff6d8", 3.4),
    moon(790, 96, 36),
    stamp(cloud("#4f4a84", "#76689c"), [850, 150, 0.8], [170, 110, -0.9]),
    fill("M0 300Q160 220 360 280T700 290T960 250V470H0Z", ["#44406e", "#5c4c74"]),
    stamp(pine("#35345c", "#3d3b66"), ...scatter(16, [0, 296, 960, 30], 0.4, 0.55)),
    stamp(house("#a8909a", "#3f3558"), [220, 440, 0.7], [716, 440, -0.72]),
    mist(440, 60, "#6a5a88"),
    fill(street, ["#5c4f66", "#39304a"]),
    fill(street, cobbles),
    stamp(house("#d9c0a0", "#4a5578"), [76, 470, 1.02], [890, 470, -1.05]),
    stroke("M536 70q-16-14 0-28t0-34", "#c9bfd860", 12),
    stamp(house("#f3dcb0", "#9a4638"), [462, 468, 1.44]),
    stamp(sign, [584, 258, 1.05]),
    glow(470, 510, 300, "#ffb84a", 64),
    stroke("M160 300Q250 350 342 290", "#2a1d1c", 2),
    stamp(lantern("#ffc860"), [206, 322, 0.7], [256, 326, 0.7], [304, 314, 0.7], [368, 372, 0.9]),
    stamp(
      [
        fill("M-18 0Q-25 -25 -18 -50H18Q25 -25 18 0Z", across("#b57c44", "#5b3a24")),
        stroke("M-21 -13H21M-21 -37H21", "#2f2428", 3.5),
      ],
      [596, 478],
      [636, 482, 0.8],
    ),
  );
}
