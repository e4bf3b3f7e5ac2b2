// Two textures, laid thinly over flat colours: the table's wood and the paper of the squares.

import { svg } from "./mould.js";
import { dice } from "./scenery.js";

const PLANK = 250;

export function wood() {
  const roll = dice(1954);
  /** @param {number} reach */
  const stray = (reach) => Math.round((roll() - 0.5) * reach);
  /** The fibres of a plank bend together. @param {number} top @param {number} count */
  const fibres = (top, count) => {
    const bends = [stray(70), stray(70), stray(50), stray(60)];
    return Array.from({ length: count }, () => {
      const y = Math.round(top + 20 + roll() * (PLANK - 40));
      const [a, b, c, d] = bends.map((bend) => y + bend + stray(12));
      return `M${stray(900) - 300} ${y}C300 ${a} 520 ${b} 800 ${c}S1400 ${d} ${1800 + stray(700)} ${y}`;
    }).join("");
  };
  const tops = [0, 1, 2, 3].map((plank) => plank * PLANK);
  /** @param {string} d @param {string} colour @param {number} width */
  const stroke = (d, colour, width) =>
    `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
  return svg(
    1600,
    1000,
    stroke(tops.map((top) => fibres(top, 5)).join(""), "#0000000f", 14),
    stroke(tops.map((top) => fibres(top, 16)).join(""), "#0000001c", 1.5),
    stroke(tops.map((top) => fibres(top, 8)).join(""), "#ffd9a009", 2),
    stroke(tops.map((top) => `M0 ${top - 3}H1600`).join(""), "#00000045", 3),
    stroke(tops.map((top) => `M0 ${top}H1600`).join(""), "#ffd9a012", 1.5),
  );
}

export function paper() {
  const roll = dice(1937);
  /** @param {number} count @param {number} length */
  const flecks = (count, length) =>
    Array.from({ length: count }, () => {
      const [x, y] = [roll(), roll()].map((share) => Math.round(share * 400));
      const [dx, dy] = [roll(), roll()].map((share) => Math.round((share - 0.5) * length));
      return `M${x} ${y}l${dx} ${dy}`;
    }).join("");
  return svg(
    400,
    400,
    '<g fill="none" stroke-linecap="round">',
    `<path d="${flecks(260, 14)}" stroke="#5a3a0c" stroke-opacity=".07"/>`,
    `<path d="${flecks(200, 12)}" stroke="#fff" stroke-opacity=".1"/>`,
    `<path d="${flecks(70, 2)}" stroke="#5a3a0c" stroke-opacity=".09" stroke-width="2"/>`,
    "</g>",
  );
}
