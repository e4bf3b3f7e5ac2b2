// The lit squares. Each light is always there, and only moves or fades, so a move paints nothing.

import { h, useLayoutEffect, useMemo, useRef } from "../vendor/preact/index.js";
import { placed } from "./geometry.js";

/** @typedef {import("./geometry.js").Edge} Edge */

/**
 * @param {object} props
 * @param {Edge} props.west
 * @param {string | null} [props.lastMove] in UCI
 * @param {string | null} [props.check]
 * @param {string | null} props.selected
 * @param {string[]} props.reach where the piece in hand may go, shown while one is selected
 * @param {import("./placement.js").Placement} props.standing
 */
export function Lights({ west, lastMove, check, selected, reach, standing }) {
  const layer = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => setLights(layer.current, west, { lastMove, check, selected }));
  const dots = useMemo(
    () =>
      [...new Set(reach)].map((square) =>
        h("div", {
          class: `board-dot ${standing.has(square) ? "held" : ""}`,
          style: placed(square, west),
        }),
      ),
    [reach, standing, west],
  );
  return h(
    "div",
    { class: "board-layer board-lights", ref: layer },
    ["last", "last", "check", "selected"].map((kind) => h("div", { class: `board-light ${kind}` })),
    h("div", { class: "board-layer board-dots" }, dots),
  );
}

/**
 * Needs no render, so that a drop can be lit at once. The next render has the last word.
 * @param {Element | null | undefined} layer
 * @param {Edge} west
 * @param {{lastMove?: string | null, check?: string | null, selected?: string | null}} lit
 */
export function setLights(layer, west, { lastMove, check, selected }) {
  if (!layer) return;
  const squares = [lastMove?.slice(0, 2), lastMove?.slice(2, 4), check, selected];
  const lights = /** @type {HTMLCollectionOf<HTMLElement>} */ (layer.children);
  for (const [i, square] of squares.entries()) {
    lights[i].style.opacity = square ? "1" : "0";
    if (square) Object.assign(lights[i].style, placed(square, west));
  }
  lights[squares.length].style.opacity = selected ? "1" : "0";
}
