// Taps, drags and holds. A drag moves its piece directly, with no render until the release.

import { useEffect, useRef } from "../vendor/preact/index.js";
import { glideHome, setDown } from "./figures.js";
import { cellOf, placed, squareAt } from "./geometry.js";

/**
 * @typedef {object} Gestures
 * @property {import("./geometry.js").Edge} west
 * @property {(square: string) => boolean} press says whether a piece may be dragged from there
 * @property {(square: string) => void} tap
 * @property {(square: string) => void} tug a pull on a square whose piece, if any, cannot be dragged
 * @property {(from: string, to: string) => boolean} drop says whether the piece stays there
 * @property {(square: string | null) => void} tilt
 *
 * @typedef {object} Contact
 * @property {number} pointer
 * @property {string} square
 * @property {number} x
 * @property {number} y
 * @property {DOMRect} area
 * @property {HTMLElement | null} figure
 * @property {boolean} dragging
 */

const DRAG_FROM_PIXELS = 6;
/** A click this soon after a release belongs to it. */
const CLICK_MS = 400;
const HOLD_MS = 450;
const HOVER_MS = 700;
/** In squares: how far above a finger its piece rides, so that it stays in sight. */
const LIFT = 0.9;

/**
 * @param {{current: HTMLElement | null}} field the element that covers the 64 squares
 * @param {Gestures} gestures
 * @returns {{handlers: object, activate: (square: string) => void, letGo: () => void}} the grid's
 *   listeners, a tap with no pointer, and a way to end a drag
 */
export function usePointer(field, gestures) {
  const contact = useRef(/** @type {Contact | null} */ (null));
  const dwell = useRef({ square: /** @type {string | null} */ (null), timer: 0 });
  const lifted = useRef({ square: /** @type {string | null} */ (null), at: 0 });
  const latest = useRef(gestures);
  latest.current = gestures;
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const dismiss = ({ key }) => key === "Escape" && latest.current.tilt(null);
    addEventListener("keydown", dismiss);
    return () => {
      removeEventListener("keydown", dismiss);
      clearTimeout(dwell.current.timer);
    };
  }, []);

  /** @param {string} selector @returns {HTMLElement | null} */
  const find = (selector) => field.current?.querySelector(selector) ?? null;

  /** @param {string | null} square @param {number} [delay] no tilt follows without one */
  function restOn(square, delay) {
    clearTimeout(dwell.current.timer);
    gestures.tilt(null);
    const timer = delay ? setTimeout(() => latest.current.tilt(square), delay) : 0;
    dwell.current = { square, timer };
  }

  /** @param {string | null} square */
  function aimAt(square) {
    const ring = find(".board-aim");
    if (!ring) return;
    ring.style.opacity = square ? "1" : "0";
    if (square) Object.assign(ring.style, placed(square, gestures.west));
  }

  /** @param {string | null} [landing] the square where the piece stays */
  function letGo(landing) {
    const held = contact.current;
    contact.current = null;
    aimAt(null);
    if (!held?.figure) return;
    if (landing) setDown(held.figure, held.square, landing, latest.current.west);
    else glideHome(held.figure);
  }

  /** @param {PointerEvent} event @param {DOMRect} area */
  function squareUnder(event, area) {
    const x = Math.floor(((event.clientX - area.left) * 8) / area.width);
    const y = Math.floor(((event.clientY - area.top) * 8) / area.height);
    return squareAt({ x, y }, gestures.west);
  }

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    const square = squareOfTarget(event);
    if (!field.current || !square || event.button !== 0) return;
    // A second finger, or a palm, leaves the first one in charge.
    if (contact.current && contact.current.pointer !== event.pointerId) return;
    letGo();
    const area = field.current.getBoundingClientRect();
    const figure = latest.current.press(square) ? find(`.figure[data-on="${square}"]`) : null;
    const { pointerId: pointer, clientX: x, clientY: y } = event;
    contact.current = { pointer, square, x, y, area, figure, dragging: false };
    /** @type {Element} */ (event.currentTarget).setPointerCapture(pointer);
    restOn(square, HOLD_MS);
  }

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    const held = contact.current;
    if (!held) {
      const square = squareOfTarget(event);
      if (event.pointerType !== "touch" && square !== dwell.current.square)
        restOn(square, HOVER_MS);
      return;
    }
    if (held.pointer !== event.pointerId || !held.figure) return;
    if (!held.dragging) {
      if (Math.hypot(event.clientX - held.x, event.clientY - held.y) < DRAG_FROM_PIXELS) return;
      held.dragging = true;
      // Not a class, which the render that ends a tilt would overwrite.
      held.figure.toggleAttribute("data-dragged", true);
      restOn(null);
    }
    const size = held.area.width / 8;
    const home = cellOf(held.square, gestures.west);
    const up = held.figure.classList.contains("far") ? 1 : -1;
    const [lift, scale] = event.pointerType === "touch" ? [up * LIFT, 1.3] : [0, 1.12];
    const x = within(event.clientX - held.area.left, held.area.width) - (home.x + 0.5) * size;
    const y = within(event.clientY - held.area.top, held.area.height) - (home.y + 0.5) * size;
    held.figure.style.transform = `translate(${x}px, ${y + lift * size}px) scale(${scale})`;
    aimAt(squareUnder(event, held.area));
  }

  /** @param {PointerEvent} event */
  function onPointerUp(event) {
    lifted.current = { square: squareOfTarget(event), at: event.timeStamp };
    const held = contact.current;
    if (held?.pointer !== event.pointerId) return;
    lifted.current.square = held.square;
    const square = squareUnder(event, held.area);
    restOn(square);
    const { tap, tug, drop } = latest.current;
    if (square === held.square) tap(square);
    else if (!held.figure) tug(held.square);
    const moved = held.dragging && square && square !== held.square;
    letGo(moved && drop(held.square, square) ? square : null);
  }

  /** @param {PointerEvent} event */
  function onPointerCancel(event) {
    if (contact.current?.pointer !== event.pointerId) return;
    restOn(null);
    letGo();
  }

  /** A screen reader or voice control clicks with no pointer. @param {MouseEvent} event */
  function onClick(event) {
    const square = squareOfTarget(event);
    const { square: tapped, at } = lifted.current;
    // A finger's click may be nudged to the next square; a pointerless one has no detail.
    const echo = event.timeStamp - at < CLICK_MS && (event.detail > 0 || square === tapped);
    if (square && !echo) activate(square);
  }

  /** @param {string} square */
  function activate(square) {
    latest.current.press(square);
    latest.current.tap(square);
  }

  const handlers = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel,
    onLostPointerCapture: onPointerCancel,
    onPointerLeave: () => restOn(null),
    onClick,
    onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
  };
  return { handlers, activate, letGo };
}

/** @param {Event} event @returns {string | null} */
function squareOfTarget({ target }) {
  return (target instanceof HTMLElement && target.dataset.square) || null;
}

/** @param {number} value @param {number} most */
function within(value, most) {
  return Math.min(Math.max(value, 0), most);
}
