// The first road's finale: fireworks over Rivendell.

import { fill, glow, painting, specks, stamp, stroke, WHOLE } from "../paint/brush.js";
import { lantern } from "../paint/buildings.js";
import { sky } from "../paint/nature.js";
import { palace, valley } from "./rivendell.js";

/** @param {string} colour */
function firework(colour) {
  const spark = [
    fill("M0 -16L3 -62Q0 -68 -3 -62Z", colour),
    stroke("M0 -76h0M12 -44h0", "#fff", 4),
  ];
  return [
    glow(0, 0, 110, colour),
    stamp(spark, ...Array.from({ length: 14 }, (_, i) => [0, 0, 1, (i * 360) / 14])),
  ];
}

export function feast() {
  const hung = [0.1, 0.22, 0.34, 0.66, 0.78, 0.9].map((along) => [
    960 * along,
    250 + 150 * Math.abs(Math.sin(along * 2 * Math.PI)) * 0.5,
    0.9,
  ]);
  return painting(
    sky(440, "#1c2460", "#6a5aa8"),
    valley(),
    fill(WHOLE, ["#141850c0", "#1c1c6080", "#2a206070"]),
    specks(50, [200, 0, 560, 110], "#fff", 3),
    glow(484, 290, 260, "#ffc860"),
    palace(),
    stamp(firework("#ffd05a"), [300, 120, 1.1], [850, 90, 0.6]),
    stamp(firework("#ff7aa0"), [660, 100, 1.2], [110, 80, 0.6]),
    stamp(firework("#7fe0ff"), [486, 60, 0.65]),
    stroke("M0 250Q240 396 440 268M520 268Q720 396 960 250", "#1f1830", 2),
    stamp(lantern("#ffc860"), ...hung),
    specks(40, [40, 380, 880, 200], "#ffe98a", 5),
  );
}
