// The 64 squares: the layer that owns focus and the keyboard, and that a screen reader reads.

import { h, useLayoutEffect, useMemo, useRef } from "../vendor/preact/index.js";
import { spoken, t } from "../words/words.js";
import { cellOf, isLight, ROWS, squareAt } from "./geometry.js";
import { roleOf, sideOf } from "./placement.js";

/** @type {Record<string, (cell: import("./geometry.js").Cell) => import("./geometry.js").Cell>} */
const STEPS = {
  ArrowLeft: ({ x, y }) => ({ x: x - 1, y }),
  ArrowRight: ({ x, y }) => ({ x: x + 1, y }),
  ArrowUp: ({ x, y }) => ({ x, y: y - 1 }),
  ArrowDown: ({ x, y }) => ({ x, y: y + 1 }),
  Home: ({ y }) => ({ x: 0, y }),
  End: ({ y }) => ({ x: 7, y }),
  PageUp: ({ x }) => ({ x, y: 0 }),
  PageDown: ({ x }) => ({ x, y: 7 }),
};
/** The states of a square that its name mentions. */
const SPOKEN_STATES = ["target", "check", "star", "premove"];

/**
 * @param {object} props
 * @param {string} props.label
 * @param {import("./placement.js").Placement} props.placement
 * @param {import("./geometry.js").Edge} props.west
 * @param {import("../shell/settings.js").Settings} props.settings
 * @param {(square: string) => string} props.statesOf class names
 * @param {object} props.handlers
 * @param {(square: string) => void} props.onActivate
 * @param {() => void} props.onEscape
 * @param {(square: string | null) => void} props.onTilt
 */
export function Grid(props) {
  const { label, placement, west, settings, statesOf, handlers } = props;
  const rows = ROWS[west];
  const grid = useRef(/** @type {HTMLDivElement | null} */ (null));
  const cursor = useRef(west === "bottom" || west === "left" ? "e2" : "e7");

  /** @type {Map<string, {look: string, node: import("preact").VNode<any>}>} */
  const drawn = useMemo(() => new Map(), [settings, west]);

  /**
   * A move changes few squares, and Preact skips a node that it has seen.
   * @param {string} square @param {number} x @param {number} y
   */
  function drawSquare(square, x, y) {
    const piece = placement.get(square);
    const states = statesOf(square);
    const look = `${piece} ${states}`;
    const before = drawn.get(square);
    if (before?.look === look) return before.node;
    const left = x === 0 ? coordinate(square, rows[y][1]) : undefined;
    const below = y === 7 ? coordinate(square, rows[6][x]) : undefined;
    const node = squareNode({ square, piece, states, left, below, set: settings.set });
    drawn.set(square, { look, node });
    return node;
  }

  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  function onKeyDown(event) {
    const { key, target, currentTarget } = event;
    const square = target instanceof HTMLElement && target.dataset.square;
    if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
    props.onTilt(key === "i" ? square : null);
    if (key in STEPS) {
      const next = squareAt(STEPS[key](cellOf(square, west)), west) ?? square;
      focusSquare(currentTarget, next);
    } else if (key === "Enter" || key === " ") props.onActivate(square);
    else if (key === "Escape") props.onEscape();
    else return;
    event.preventDefault();
  }

  /** Each press moves the Tab key's stop, so that costs no render. @param {string} square */
  function putTabStop(square) {
    for (const stop of grid.current?.querySelectorAll('[tabindex="0"]') ?? []) {
      stop.setAttribute("tabindex", "-1");
    }
    grid.current?.querySelector(`[data-square="${square}"]`)?.setAttribute("tabindex", "0");
    cursor.current = square;
  }
  useLayoutEffect(() => putTabStop(cursor.current), [west]);

  /** @param {FocusEvent} event */
  function onFocusIn({ target }) {
    if (target instanceof HTMLElement && target.dataset.square) putTabStop(target.dataset.square);
  }

  return h(
    "div",
    {
      class: "board-grid",
      ref: grid,
      role: "grid",
      "aria-label": label,
      "aria-description": t("board-keys"),
      onKeyDown,
      onFocusIn,
      ...handlers,
    },
    rows.map((row, y) =>
      h(
        "div",
        { role: "row" },
        row.map((square, x) => drawSquare(square, x, y)),
      ),
    ),
  );
}

/**
 * Tells a screen reader what the dots show: where the piece in hand may go.
 * @param {{piece?: string | null, targets: string[]}} props
 */
export function Holding({ piece, targets }) {
  const squares = [...new Set(targets)].sort().join(", ");
  const phrase = piece && squares && { id: "board-holding", args: { piece: { piece }, squares } };
  return h("p", { class: "visually-hidden", "aria-live": "polite" }, phrase && spoken(phrase));
}

/** @param {Element | null} within @param {string} square */
export function focusSquare(within, square) {
  const cell = within?.querySelector(`[data-square="${square}"]`);
  if (cell instanceof HTMLElement) cell.focus({ preventScroll: true });
}

/** The letter or digit that two squares of one line share. @param {string} a @param {string} b */
function coordinate(a, b) {
  return a[0] === b[0] ? a[0] : a[1];
}

/**
 * @typedef {{square: string, piece?: string, states: string, left?: string,
 *   below?: string, set: string}} Look
 */

/** @param {Look} look */
function squareNode({ square, piece, states, left, below, set }) {
  const list = states.split(" ");
  const notes = SPOKEN_STATES.filter((state) => list.includes(state));
  const name = [square, piece ? pieceLabel(piece, set) : t("board-empty")];
  return h(
    "div",
    {
      role: "gridcell",
      class: `square ${isLight(square) ? "light" : "dark"} ${piece ? "held" : ""} ${states}`,
      tabIndex: -1,
      "aria-label": [...name, ...notes.map((state) => t(`board-is-${state}`))].join(", "),
      "aria-selected": list.includes("selected"),
      "data-square": square,
      "data-left": left,
      "data-below": below,
    },
    h("span", { class: "square-focus" }),
  );
}

/** « Frodo, fou d’argent ». @param {string} piece @param {string} set @returns {string} */
export function pieceLabel(piece, set) {
  const classic = t(`board-${sideOf(piece)}-piece`, { role: { role: roleOf(piece) } });
  return set !== "fellowship" ? classic : `${t(`name-${piece}`)}, ${classic}`;
}
