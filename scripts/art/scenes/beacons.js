// The second road's finale: fires from peak to peak.

import { box, fill, glow, painting, specks, stamp, stroke } from "../paint/brush.js";
import { banner } from "../paint/buildings.js";
import { cloud, FLAME, grass, peak, rock, sky } from "../paint/nature.js";

export function beacons() {
  const summits = [
    {
      place: [850, 250, 200, 230],
      colours: ["#b0849c", "#dca8a4", "#e0bcc8", "#ffe8dc"],
      fire: 0.3,
    },
    {
      place: [680, 210, 230, 280],
      colours: ["#8a6c98", "#c494a0", "#cfb4d0", "#ffe8dc"],
      fire: 0.5,
    },
    {
      place: [170, 190, 280, 300],
      colours: ["#66588c", "#a080a0", "#b9a8d0", "#ffe4dc"],
      fire: 0.7,
    },
    {
      place: [450, 170, 310, 340],
      colours: ["#4a467c", "#8a6c94", "#a9a0d0", "#ffe4dc"],
      fire: 1.25,
    },
  ];
  return painting(
    sky(470, "#2f3470", "#a06494", "#fbb878", "#ffe9a8"),
    specks(36, [0, 0, 700, 110], "#fff", 3),
    glow(900, 300, 300, "#fff0b0"),
    summits.map(({ place, colours, fire }) => [
      peak(place, colours),
      stamp(
        [FLAME, stroke("M-20 2H20M-24 10H24M-12 0V14M12 0V14", "#4a2c1c", 7)],
        [place[0], place[1] + 12 * fire, fire * 0.9],
      ),
    ]),
    fill(box(0, 400, 960, 100), ["#f0c4c000", "#f0c4c0", "#f0c4c0"]),
    stamp(
      cloud("#d9a8b4", "#ffe0cc"),
      [120, 450, 1.6],
      [830, 450, -1.6],
      [340, 476, 1.5],
      [600, 480, 1.6],
    ),
    fill("M0 480Q240 460 480 486T960 476V600H0Z", ["#8a8a4c", "#3f4c34"]),
    stamp(banner("#2f7048", "#fffaec"), [40, 500, 1.15], [820, 500, 1.1]),
    stamp(rock(["#4a4460", "#7a6c84", "#c9a8a4"]), [600, 520, 0.5]),
    grass(24, [0, 500, 960, 104], "#35422c", "#c4b468"),
    specks(16, [410, 30, 90, 70], "#ffd05a", 4),
  );
}
