// The layer of figurines, and how they glide, topple and are promoted.

import { pieceUrl } from "../art/figurine.js";
import { motionAllowed } from "../shell/settings.js";
import { h, useLayoutEffect, useMemo, useRef } from "../vendor/preact/index.js";
import { cellOf, distance, placed } from "./geometry.js";
import { follow, sideOf } from "./placement.js";

/**
 * @typedef {import("./geometry.js").Edge} Edge
 * @typedef {import("./placement.js").Figure} Figure
 */

const EASE = "cubic-bezier(0.2, 0.7, 0.3, 1)";

/**
 * @param {object} props
 * @param {import("./placement.js").Placement} props.placement
 * @param {Edge} props.west
 * @param {string} props.set
 * @param {string | null} props.farSide the army that faces the far edge, across a table
 * @param {string | null} props.tilted a square
 * @param {string | null} [props.fallen] a square
 */
export function Figures({ placement, west, set, farSide, tilted, fallen }) {
  const figures = useRef(/** @type {Figure[]} */ ([]));
  figures.current = useMemo(() => follow(figures.current, placement), [placement]);
  const loser = fallen && placement.get(fallen);
  /** @param {Figure} figure */
  function poseOf({ square, piece }) {
    if (square === tilted) return "tilted";
    if (square === fallen) return "fallen";
    return loser && sideOf(piece) !== sideOf(loser) ? "cheering" : null;
  }
  return h(
    "div",
    { class: "board-layer", "aria-hidden": true },
    figures.current.map((figure) =>
      h(Figurine, {
        key: figure.id,
        figure,
        west,
        set,
        far: sideOf(figure.piece) === farSide,
        pose: poseOf(figure),
      }),
    ),
  );
}

/** @param {{figure: Figure, west: Edge, set: string, far: boolean, pose: string | null}} props */
function Figurine({ figure, west, set, far, pose }) {
  const { piece, square, fate } = figure;
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const stood = useRef(square);

  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    // A piece dropped by hand is already there.
    const dropped = box.dataset.dropped === square;
    delete box.dataset.dropped;
    if (motionAllowed()) {
      if (stood.current !== square && !dropped) glide(box, stood.current, square, west);
      if (fate === "promoted") shine(box);
      if (fate === "taken") topple(box, figure, west);
    }
    stood.current = square;
  }, [square, fate]);

  return useMemo(
    () =>
      h(
        "div",
        {
          ref: element,
          class: ["figure", far && "far", fate === "taken" ? fate : pose].filter(Boolean).join(" "),
          style: { ...placed(square, west), "--file": cellOf(square, west).x },
          "data-on": fate === "taken" ? undefined : square,
          "data-piece": piece,
        },
        h("img", { src: pieceUrl(set, piece), alt: "", draggable: false }),
      ),
    [figure, west, set, far, pose],
  );
}

/** @param {string} from @param {string} to @param {Edge} west @returns {string} */
function offset(from, to, west) {
  const [a, b] = [cellOf(from, west), cellOf(to, west)];
  return `${(b.x - a.x) * 100}% ${(b.y - a.y) * 100}%`;
}

/** @param {HTMLElement} box @param {string} from @param {string} to @param {Edge} west */
function glide(box, from, to, west) {
  const duration = 170 + 30 * distance(from, to);
  box.animate({ translate: [offset(to, from, west), "0 0"] }, { duration, easing: EASE });
  box.animate({ zIndex: [3, 3] }, duration);
}

/** @param {HTMLElement} box */
function shine(box) {
  const glow = "brightness(1.8) drop-shadow(0 0 12px #ffd873)";
  box.firstElementChild?.animate(
    { scale: [0.6, 1.35, 1], filter: [glow, glow, "none"] },
    { duration: 700, easing: "ease-out" },
  );
}

/**
 * A pawn taken en passant first steps back to the square where it was caught.
 * @param {HTMLElement} box @param {Figure} figure @param {Edge} west
 */
function topple(box, { square, caughtOn }, west) {
  const delay = caughtOn ? 750 : 110;
  const duration = 450;
  if (caughtOn) {
    const back = offset(square, caughtOn, west);
    box.animate({ translate: ["0 0", "0 0", back, back] }, delay + duration);
  }
  box.animate({ opacity: [1, 1, 0] }, { delay, duration, fill: "backwards" });
  box.firstElementChild?.animate(
    { transform: ["none", "translate(35%, 18%) rotate(85deg)"] },
    { delay, duration, easing: "ease-in" },
  );
}

/** Sends a piece that was let go back to its square. @param {HTMLElement} box */
export function glideHome(box) {
  const { translate } = box.style;
  box.style.translate = "";
  if (translate && motionAllowed()) {
    box.animate({ translate: [translate, "0 0"] }, { duration: 200, easing: EASE });
  }
}
