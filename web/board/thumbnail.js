import { pieceUrl } from "../art/figurine.js";
import { h } from "../vendor/preact/index.js";
import { placed } from "./geometry.js";
import { readPlacement } from "./placement.js";

/** At this size only the classic shapes can be told apart. @param {{fen: string}} props */
export function Thumbnail({ fen }) {
  return h(
    "span",
    { class: "thumbnail" },
    [...readPlacement(fen)].map(([square, piece]) =>
      h("img", { src: pieceUrl("classic", piece), alt: "", style: placed(square, "bottom") }),
    ),
  );
}
