import { h } from "../vendor/preact/index.js";

/**
 * @param {string} set a folder of themes/
 * @param {string} piece such as "silver-king"
 */
export function pieceUrl(set, piece) {
  return `themes/${set}/${piece}.svg`;
}

/**
 * One piece as a picture, as wide as the CSS variable `--size`.
 * @param {{piece: string, set?: string, alt?: string}} props
 */
export function Figurine({ piece, set = "fellowship", alt = "" }) {
  return h("img", { class: "figurine", src: pieceUrl(set, piece), alt, draggable: false });
}

/**
 * A character in a round niche, to stand for a player or an opponent.
 * @param {{piece: string, set?: string, alt?: string}} props
 */
export function Portrait(props) {
  return h("span", { class: `portrait ${props.piece.replace("-", " ")}` }, h(Figurine, props));
}
