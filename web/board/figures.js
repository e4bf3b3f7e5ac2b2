// The layer of figurines, and how they glide, topple and are promoted.

import { pieceUrl } from "../art/figurine.js";
import { motionAllowed } from "../shell/settings.js";
import { h, useLayoutEffect, useMemo, useRef } from "../vendor/preact/index.js";
import { frameDrawn } from "./frame.js";
import { cellOf, distance } from "./geometry.js";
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
  /** @type {WeakMap<Figure, import("preact").VNode<any>>} */
  const drawn = useMemo(() => new WeakMap(), [west, set, farSide]);
  /** A move changes few figures, and Preact skips a node that it has seen. @param {Figure} figure */
  function draw(figure) {
    const [before, pose] = [drawn.get(figure), poseOf(figure)];
    if (before?.props.pose === pose) return before;
    const far = sideOf(figure.piece) === farSide;
    const node = h(Figurine, { key: figure.id, figure, west, set, far, pose });
    drawn.set(figure, node);
    return node;
  }
  return h("div", { class: "board-layer", "aria-hidden": true }, figures.current.map(draw));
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
    if (dropped) box.style.transform = "";
    if (motionAllowed()) {
      if (stood.current !== square && !dropped) glide(box, stood.current, square, west);
      if (fate === "promoted") shine(box);
    }
    if (fate === "taken") leave(box, figure, west);
    stood.current = square;
  }, [square, fate]);

  // By position: a transform on each of 32 figures would slow every frame.
  const { x, y } = cellOf(square, west);
  return h(
    "div",
    {
      ref: element,
      class: ["figure", far && "far", fate !== "taken" && pose].filter(Boolean).join(" "),
      style: { left: `${x * 12.5}%`, top: `${y * 12.5}%`, "--file": x },
      "data-on": fate === "taken" ? undefined : square,
      "data-piece": piece,
    },
    // An address of its own: a picture shared with a captive is laid out again for each size.
    h("img", { src: `${pieceUrl(set, piece)}?board`, alt: "", draggable: false }),
  );
}

/** @param {string} from @param {string} to @param {Edge} west @returns {string} */
function offset(from, to, west) {
  const [a, b] = [cellOf(from, west), cellOf(to, west)];
  return `translate(${(b.x - a.x) * 100}%, ${(b.y - a.y) * 100}%)`;
}

/** @param {HTMLElement} box @param {string} from @param {string} to @param {Edge} west */
function glide(box, from, to, west) {
  const duration = 170 + 30 * distance(from, to);
  box.animate({ transform: [offset(to, from, west), "none"] }, { duration, easing: EASE });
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
 * A captured figure stands until its taker is seen to come, then falls.
 * @param {HTMLElement} box @param {Figure} figure @param {Edge} west
 */
async function leave(box, figure, west) {
  if (motionAllowed()) {
    box.style.zIndex = "1";
    await frameDrawn();
    await Promise.allSettled([topple(box, figure, west).finished]);
  }
  box.style.display = "none";
}

/**
 * A pawn taken en passant first steps back to the square where it was caught.
 * @param {HTMLElement} box @param {Figure} figure @param {Edge} west @returns {Animation}
 */
function topple(box, { square, caughtOn }, west) {
  const delay = caughtOn ? 750 : 90;
  const duration = 450;
  if (caughtOn) {
    const back = offset(square, caughtOn, west);
    box.animate({ transform: ["none", "none", back, back] }, delay + duration);
  }
  box.firstElementChild?.animate(
    { transform: ["none", "translate(35%, 18%) rotate(85deg)"] },
    { delay, duration, easing: "ease-in" },
  );
  return box.animate({ opacity: [1, 1, 0] }, { delay, duration, fill: "forwards" });
}

/** Sends a piece that was let go back to its square. @param {HTMLElement} box */
export function glideHome(box) {
  const { transform } = box.style;
  box.style.transform = "";
  box.removeAttribute("data-dragged");
  if (transform && motionAllowed()) {
    box.animate({ transform: [transform, "none"] }, { duration: 200, easing: EASE });
  }
}

/**
 * Sets a dragged piece on a square, where it stays until the board has rendered the move.
 * @param {HTMLElement} box @param {string} from @param {string} to @param {Edge} west
 */
export async function setDown(box, from, to, west) {
  box.dataset.dropped = to;
  box.style.transform = offset(from, to, west);
  await frameDrawn();
  box.style.transform = "";
  box.removeAttribute("data-dragged");
}
