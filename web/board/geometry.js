// Where squares fall on the screen, in every view.

/**
 * @typedef {import("../wire.js").Side} Side
 * @typedef {import("../shell/settings.js").Settings["view"]} View
 * @typedef {"bottom" | "top" | "left" | "right"} Edge The edge where silver, the West, starts.
 * @typedef {{x: number, y: number}} Cell Columns and rows, from the top left.
 */

export const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
const FILES = "abcdefgh";
export const SQUARES = EIGHT.flatMap((rank) => EIGHT.map((file) => squareOf(file, rank)));

/** The squares in reading order, for each place of the West. */
export const ROWS = {
  bottom: rowsOf("bottom"),
  top: rowsOf("top"),
  left: rowsOf("left"),
  right: rowsOf("right"),
};

/** @param {number} file @param {number} rank both from 0 @returns {string} */
export function squareOf(file, rank) {
  return `${FILES[file]}${rank + 1}`;
}

/** @param {View} view @param {Side} bottom @returns {Edge} */
export function westEdge(view, bottom) {
  if (view === "map") return bottom === "silver" ? "left" : "right";
  return bottom === "silver" ? "bottom" : "top";
}

/** @param {string} square @param {Edge} west @returns {Cell} */
export function cellOf(square, west) {
  const file = FILES.indexOf(square[0]);
  const rank = Number(square[1]) - 1;
  switch (west) {
    case "bottom":
      return { x: file, y: 7 - rank };
    case "top":
      return { x: 7 - file, y: rank };
    case "left":
      return { x: rank, y: file };
    case "right":
      return { x: 7 - rank, y: 7 - file };
  }
}

/** @param {Cell} cell @param {Edge} west @returns {string | null} null off the board */
export function squareAt({ x, y }, west) {
  return ROWS[west][y]?.[x] ?? null;
}

/** @param {Edge} west @returns {string[][]} */
function rowsOf(west) {
  const rows = EIGHT.map(() => /** @type {string[]} */ ([]));
  for (const square of SQUARES) {
    const { x, y } = cellOf(square, west);
    rows[y][x] = square;
  }
  return rows;
}

/** @param {string} square @returns {boolean} */
export function isLight(square) {
  const { x, y } = cellOf(square, "bottom");
  return (x + y) % 2 === 0;
}

/** @param {string} from @param {string} to @returns {number} in squares, as the crow flies */
export function distance(from, to) {
  const [a, b] = [cellOf(from, "bottom"), cellOf(to, "bottom")];
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The CSS that puts a box one square wide on a square. @param {string} square @param {Edge} west */
export function placed(square, west) {
  const { x, y } = cellOf(square, west);
  return { translate: `${x * 100}% ${y * 100}%` };
}
