import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Figurine } from "./figurine.js";

/**
 * The underside of a figurine's base: the character, and the classic piece that it stands for.
 * @param {{piece: string}} props
 */
export function Engraving({ piece }) {
  const [side, role] = piece.split("-");
  const [character, classic] = [t(`name-${piece}`), t(`name-${role}`)];
  return h(
    "span",
    { class: `engraving ${side}` },
    character !== classic &&
      h("span", null, character, h("span", { class: "visually-hidden" }, ", ")),
    h(Figurine, { piece, set: "classic" }),
    h("span", null, classic),
  );
}
