// The coach's picture. Each tone has its own shape, so that no meaning rests on colour alone.

import { h } from "../vendor/preact/index.js";
import { cellOf, distance, squareAt } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Edge} Edge
 * @typedef {import("./geometry.js").Cell} Point
 * @typedef {object} Picture
 * @property {{from: string, to: string, tone: string}[]} [arrows]
 * @property {{square: string, tone: string}[]} [marks]
 */

const RING = "M.5 .06a.44 .44 0 1 0 0 .88a.44 .44 0 1 0 0-.88z";
/** @type {Record<string, string>} */
const MARKS = {
  danger: "M.3 .05h.4l.25 .25v.4l-.25 .25h-.4l-.25-.25v-.4z",
  good: RING,
  hint: RING,
  info: "M.06 .06h.88v.88h-.88z",
};
/** @type {Record<string, string>} */
const TOKENS = {
  star: "M.5 .14l.109 .232.254 .032-.187 .175.048 .252L.5 .708l-.224 .123.048-.252L.137 .404l.254-.032z",
  tick: "M.2 .54l.1-.1.13 .13.29-.31.1 .1-.39 .41z",
  cross:
    "M.36 .27l.14 .14.14-.14.09 .09-.14 .14.14 .14-.09 .09-.14-.14-.14 .14-.09-.09.14-.14-.14-.14z",
};
const HEAD_LENGTH = 0.32;
const HEAD_HALF_WIDTH = 0.19;

/** @param {import("preact").ComponentChildren} shapes @param {string} name */
function layer(shapes, name) {
  return h(
    "svg",
    { class: `board-layer ${name}`, viewBox: "0 0 8 8", "aria-hidden": true },
    shapes,
  );
}

/**
 * What lies under the figurines.
 * @param {{picture?: Picture | null, tokens?: Record<string, string>, west: Edge}} props
 */
export function Marks({ picture, tokens = {}, west }) {
  /** @param {string} square @param {string} kind @param {string} d */
  const shape = (square, kind, d) => {
    const { x, y } = cellOf(square, west);
    return h(
      "g",
      { transform: `translate(${x} ${y})` },
      kind.startsWith("mark") && h("path", { class: "halo", d }),
      h("path", { class: kind, d, "data-mark": square }),
    );
  };
  return layer(
    [
      picture?.marks?.map(({ square, tone }) => shape(square, `mark ${tone}`, MARKS[tone])),
      Object.entries(tokens).map(([square, kind]) => shape(square, `token ${kind}`, TOKENS[kind])),
    ],
    "board-marks",
  );
}

/** @param {{picture?: Picture | null, standing: Map<string, string>, west: Edge}} props */
export function Arrows({ picture, standing, west }) {
  // Where arrows share a line, the shorter and the graver stay in sight.
  /** @param {{from: string, to: string, tone: string}} arrow */
  const depth = ({ from, to, tone }) => distance(from, to) + (tone === "info" ? 16 : 0);
  const arrows = picture?.arrows
    ?.filter(({ from, to }) => from !== to)
    .sort((a, b) => depth(b) - depth(a));
  /** @param {Point} cell */
  const isClear = (cell) => {
    const square = squareAt(cell, west) ?? "";
    return !standing.has(square) && !arrows?.some(({ to }) => to === square);
  };
  const drawn = arrows?.map((arrow) => ({
    ...arrow,
    key: arrow.from + arrow.to + arrow.tone,
    ...arrowPaths(cellOf(arrow.from, west), cellOf(arrow.to, west), isClear),
  }));
  // A shaft runs behind the figurines, and only tints them, so that a pinned piece can be seen.
  return [
    layer(
      drawn?.map(({ key, tone, shaft }) =>
        h(
          "g",
          { key, class: `arrow ${tone}` },
          h("path", { class: "edge", d: shaft }),
          h("path", { class: "shaft", d: shaft }),
        ),
      ),
      "board-arrows",
    ),
    layer(
      drawn?.map(({ key, from, to, tone, shaft, head }) =>
        h(
          "g",
          { key, class: `arrow ${tone}`, "data-arrow": from + to },
          h("path", { class: "shaft", d: shaft }),
          h("path", { class: "head", d: head }),
        ),
      ),
      "board-arrows over",
    ),
  ];
}

/**
 * A knight's arrow bends as a child learns the move: two squares straight, one aside. Where that
 * would pass for another piece's move, it flies straight.
 * @param {Point} from @param {Point} to @param {(cell: Point) => boolean} isClear
 */
function arrowPaths(from, to, isClear) {
  const [wide, tall] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const corner = wide > tall ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  const halfway = { x: (from.x + corner.x) / 2, y: (from.y + corner.y) / 2 };
  const bend = wide * tall === 2 && [halfway, corner].every(isClear) ? corner : null;
  const out = direction(from, bend ?? to);
  const into = direction(bend ?? from, to);
  const tip = step(to, into, -0.14);
  const neck = step(tip, into, -HEAD_LENGTH);
  const across = { x: -into.y, y: into.x };
  return {
    shaft: line([step(from, out, 0.3), ...(bend ? [bend] : []), neck]),
    head: `${line([step(neck, across, HEAD_HALF_WIDTH), tip, step(neck, across, -HEAD_HALF_WIDTH)])}z`,
  };
}

/** @param {Point} from @param {Point} to @returns {Point} */
function direction(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** @param {Point} point @param {Point} way @param {number} length @returns {Point} */
function step(point, way, length) {
  return { x: point.x + way.x * length, y: point.y + way.y * length };
}

/** A path through the middles of cells. @param {Point[]} points */
function line(points) {
  return `M${points.map(({ x, y }) => `${x + 0.5} ${y + 0.5}`).join("L")}`;
}
