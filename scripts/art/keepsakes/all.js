// What each land gives to whoever beats its captain: cast like the figurines, then enamelled.

import { cast, INK, svg } from "../mould.js";
import first from "./first.js";
import second from "./second.js";
import third from "./third.js";

/** @param {ReturnType<typeof import("./enamel.js").gold>[]} layers */
const picture = (layers) =>
  svg(240, 240, ...layers.map(({ metal, parts }, i) => cast(parts, metal, "abcdef"[i])));

/** Each land's picture. @returns {[string, string][]} */
export const keepsakes = () =>
  Object.entries({ ...first, ...second, ...third }).map(([land, layers]) => [
    land,
    picture(layers),
  ]);

/** The Ring, which marks the player's place on the map. */
export function ring() {
  const band = `<circle cx="60" cy="60" r="49" fill="none"`;
  return svg(
    120,
    120,
    '<linearGradient id="gold" y2="1"><stop stop-color="#fff0b0"/><stop offset=".4" stop-color="#f2c14b"/><stop offset="1" stop-color="#c98d1a"/></linearGradient>',
    `${band} stroke="${INK}" stroke-width="21"/>${band} stroke="url(#gold)" stroke-width="15"/>`,
    '<g fill="none" stroke-linecap="round" stroke-width="4"><path d="M10 50A51 51 0 0 1 50 10M62 9L68 10" stroke="#fffbe0"/><path d="M105 67A46 46 0 0 1 63 106" stroke="#a86c14"/></g>',
  );
}
