// A position as a PNG, with its last move, arrows and marked squares.

import { pieceUrl } from "../art/figurine.js";
import { cellOf, isLight, ROWS } from "../board/geometry.js";
import { readPlacement } from "../board/placement.js";

const SQUARE = 128;

/**
 * @param {import("../wire.js").RecordNode} node
 * @param {{west: import("../board/geometry.js").Edge, set: string}} look
 * @returns {Promise<Blob>}
 */
export async function pictureOf({ fen, uci, picture }, { west, set }) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: 8 * SQUARE,
    height: 8 * SQUARE,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const styles = getComputedStyle(document.documentElement);
  const colour = (/** @type {string} */ name) => styles.getPropertyValue(`--${name}`);
  /** @param {string} square @returns {[number, number]} */
  const corner = (square) => [cellOf(square, west).x * SQUARE, cellOf(square, west).y * SQUARE];
  /** @param {string} square @returns {[number, number]} */
  const middle = (square) => [corner(square)[0] + SQUARE / 2, corner(square)[1] + SQUARE / 2];

  pen.font = `800 20px ${getComputedStyle(document.body).fontFamily}`;
  for (const square of ROWS[west].flat()) {
    const [x, y] = corner(square);
    pen.fillStyle = colour(isLight(square) ? "light-square" : "dark-square");
    pen.fillRect(x, y, SQUARE, SQUARE);
    pen.fillStyle = "rgba(240, 200, 70, 0.45)";
    if (uci?.includes(square)) pen.fillRect(x, y, SQUARE, SQUARE);
    pen.fillStyle = colour("ink");
    if (x === 0 || y === 7 * SQUARE) pen.fillText(square, x + 4, y + SQUARE - 6);
  }
  pen.lineWidth = 9;
  for (const { square, tone } of picture.marks) {
    pen.strokeStyle = colour(`tone-${tone}`);
    pen.beginPath();
    pen.arc(...middle(square), 0.45 * SQUARE, 0, 2 * Math.PI);
    pen.stroke();
  }
  for (const [square, piece] of readPlacement(fen)) {
    const image = Object.assign(new Image(), { src: pieceUrl(set, piece) });
    await image.decode();
    pen.drawImage(image, ...corner(square), SQUARE, SQUARE);
  }
  pen.globalAlpha = 0.85;
  for (const { from, to, tone } of picture.arrows) {
    const [[x, y], [toX, toY]] = [middle(from), middle(to)];
    const neck = Math.hypot(toX - x, toY - y) - 56;
    pen.translate(x, y);
    pen.rotate(Math.atan2(toY - y, toX - x));
    pen.fillStyle = colour(`tone-${tone}`);
    pen.fill(new Path2D(`M30 -8H${neck}v-18l44 26l-44 26v-18H30z`));
    pen.resetTransform();
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no picture")))),
  );
}
