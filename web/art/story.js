// The story's pictures, which only the fellowship has.

import { h } from "../vendor/preact/index.js";

const THEME = "themes/fellowship";

export const RING = `${THEME}/ring.svg`;
export const OWL = `${THEME}/coach.svg`;

/** @param {string} id a land, or a road for its finale */
export const sceneUrl = (id) => `${THEME}/scenes/${id}.svg`;

/** @param {string} road */
export const mapUrl = (road) => `${THEME}/maps/${road}.svg`;

/** As wide as the CSS variable `--size`. @param {{land: string, alt?: string}} props */
export function Keepsake({ land, alt = "" }) {
  return h("img", { class: "figurine keepsake", src: `${THEME}/keepsakes/${land}.svg`, alt });
}
