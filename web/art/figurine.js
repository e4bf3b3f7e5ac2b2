import { h } from "../vendor/preact/index.js";

/**
 * @param {string} set a folder of themes/
 * @param {string} piece such as "silver-king"
 */
export function pieceUrl(set, piece) {
  return `themes/${set}/${piece}.svg`;
}

/**
 * One piece as a picture, as wide as the CSS variable `--size`. A captain who leads the other
 * `army` is shown in its metal.
 * @param {{piece: string, set?: string, alt?: string, army?: string}} props
 */
export function Figurine({ piece, set = "fellowship", alt = "", army }) {
  const look = army && !piece.startsWith(army) ? `figurine in-${army}` : "figurine";
  return h("img", { class: look, src: pieceUrl(set, piece), alt, draggable: false });
}

/**
 * A character in a round niche, to stand for a player or an opponent.
 * @param {{piece: string, set?: string, alt?: string, army?: string}} props
 */
export function Portrait(props) {
  const [side, role] = props.piece.split("-");
  return h("span", { class: `portrait ${props.army ?? side} ${role}` }, h(Figurine, props));
}
