// The white city, with a storm coming from the East.

import { across, arch, box, fill, glow, painting, scatter, stamp, stroke } from "../paint/brush.js";
import { banner, masonry, TURRET } from "../paint/buildings.js";
import { cloud, grass, mist, peak, pine, sky } from "../paint/nature.js";

export function gondor() {
  /** One ring of the city, with roofs behind its wall. @param {number} level from the ground */
  const ring = (level) => {
    const [half, foot] = [280 - level * 48, 440 - level * 48];
    const wall = `M${480 - half} ${foot}v-44q${half} 18 ${2 * half} 0v44q${-half} 22 ${-2 * half} 0Z`;
    const home = [
      fill(box(-12, -22, 24, 30), "#ece2d0"),
      fill("M-15 -21L0 -35L15 -21Z", "#6a84ac"),
      fill(box(-3, -18, 5, 7), "#5a6280"),
    ];
    return [
      stamp(home, ...scatter(12 - 2 * level, [492 - half, foot - 38, 2 * half - 24, 4], 0.8, 0.9)),
      fill(wall, across("#fffdf4", "#fbf2e0", "#d9d0cc", "#a9a8bc")),
      fill(wall, masonry("#8a84901c", 7)),
      `<path d="M${480 - half} ${foot - 46}q${half} 18 ${2 * half} 0" fill="none" stroke="#f7f0e2" stroke-width="7" stroke-dasharray="8 6" stroke-linecap="butt"/>`,
      stamp(TURRET, [480 - half, foot + 2, 0.85], [480 + half, foot + 2, 0.85]),
      fill(
        [-0.55, 0, 0.55]
          .map((share) => arch(480 + Math.round(half * share), foot - 8, 7, 16))
          .join(""),
        "#6a7090",
      ),
    ];
  };
  const tree = [
    stroke(
      "M0 0V-50M0 -22Q-20 -26 -24 -46M0 -22Q20 -26 24 -46M0 -34Q-10 -42 -11 -60M0 -34Q10 -42 11 -60",
      "#fff",
      4,
    ),
    stroke("M-25 -52h0M25 -52h0M-12 -67h0M12 -67h0M0 -58h0", "#fff", 8),
  ];
  const SNOWY = ["#66789f", "#98a6c4", "#c4d0ec", "#fffaf4"];
  return painting(
    sky(440, "#5c9cd4", "#b9d8ea", "#fde4b8"),
    fill(box(500, 0, 460, 440), across("#6a405000", "#6a4050a0")),
    stamp(cloud("#d6e4f2", "#fff"), [110, 80, 0.8]),
    stamp(cloud("#6a5870", "#96809a"), [880, 110, -1.1]),
    peak([860, 300, 200, 140], ["#77647c", "#a58c94"]),
    peak([130, 160, 260, 280], SNOWY),
    peak([370, 30, 400, 410], SNOWY),
    mist(420, 60, "#f5e8d0"),
    fill(box(0, 420, 960, 180), ["#c4cc7c", "#6f9444"]),
    glow(480, 130, 130, "#fffbe0"),
    stamp(TURRET, [444, 216, 1.05], [516, 216, 1.05], [480, 210, 1.75]),
    stroke("M480 30V10", "#4a5270", 2),
    fill("M481 9Q496 6 514 15Q496 22 481 20Z", "#fff"),
    [4, 3, 2, 1, 0].map(ring),
    stamp(TURRET, [436, 454, 1.1], [524, 454, 1.1]),
    fill(arch(480, 452, 44, 44), ["#3a4468", "#6a7090"]),
    stamp(tree, [480, 448, 0.46]),
    fill("M458 451H502Q540 520 680 600H330Q440 520 458 451Z", ["#f3e8cc", "#d4c098"]),
    stamp(banner("#2f4a84", "#fffaec"), [50, 490, 1.3], [800, 484, 1.2]),
    stamp(pine("#35604a", "#54885a"), [170, 456, 0.5], [200, 462, 0.4], [740, 464, 0.45]),
    grass(12, [0, 490, 350, 114], "#4f7838", "#cfdc84"),
    grass(10, [660, 490, 300, 114], "#4f7838", "#cfdc84"),
  );
}
