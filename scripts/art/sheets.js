// Pictures for judging the art. Needs rsvg-convert.
//   node scripts/art/sheets.js contact FILE.png
//   node scripts/art/sheets.js story FILE.png
//   node scripts/art/sheets.js blind FOLDER KEY.txt

import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bareFigure, classicPiece, figurine, PIECES } from "./armies.js";
import { keepsakes } from "./keepsakes/all.js";
import { svg } from "./mould.js";
import { scenes } from "./scenes/all.js";

const SQUARES = ["#e9dfc6", "#8a9a73"];
const SILHOUETTE = `<filter id="black"><feColorMatrix values="${"0 ".repeat(18)}1 0"/></filter>`;

/** @param {string} picture @param {string} file */
function writePng(picture, file) {
  execFileSync("rsvg-convert", ["--output", file], { input: picture });
}

/**
 * A picture on a square, or with no colour its silhouette on white.
 * @param {string} picture
 * @param {{x: number, y: number, size: number, height?: number, colour?: string}} square
 */
function tile(picture, { x, y, size, height = size, colour }) {
  const box = `x="${x}" y="${y}" width="${size}" height="${height}"`;
  const href = `data:image/svg+xml;base64,${btoa(picture)}`;
  const filter = colour ? "" : 'filter="url(#black)"';
  return `<rect ${box} fill="${colour ?? "#fff"}"/><image ${box} href="${href}" ${filter}/>`;
}

/** Each figurine at 240 px, then at 80 and 40 px on both colours and in black. @param {string} file */
function contactSheet(file) {
  const tiles = PIECES.flatMap((piece, i) => {
    const [x, y] = [(i % 6) * 240, Math.floor(i / 6) * 360];
    const picture = figurine(piece);
    const grounds = [...SQUARES, undefined];
    return [
      tile(picture, { x, y, size: 240, colour: SQUARES[(i + Math.floor(i / 6)) % 2] }),
      ...grounds.flatMap((colour, n) => [
        tile(picture, { x: x + n * 80, y: y + 240, size: 80, colour }),
        tile(figurine(piece, 40), { x: x + n * 80 + 20, y: y + 320, size: 40, colour }),
      ]),
      tile(classicPiece(piece), { x: i * 120, y: 720, size: 120, colour: SQUARES[i % 2] }),
    ];
  });
  writePng(svg(1440, 840, SILHOUETTE, '<path d="M0 0H1440V840H0" fill="#fff"/>', ...tiles), file);
}

/** Every scene, then the keepsakes in the last cell. @param {string} file */
function storySheet(file) {
  const painted = scenes().map(([, picture], i) =>
    tile(picture, {
      x: (i % 4) * 360,
      y: Math.floor(i / 4) * 225,
      size: 356,
      height: 222,
      colour: SQUARES[0],
    }),
  );
  const cast = keepsakes().map(([, picture], i) =>
    tile(picture, {
      x: 1086 + (i % 6) * 58,
      y: 924 + Math.floor(i / 6) * 62,
      size: 56,
      colour: SQUARES[0],
    }),
  );
  writePng(
    svg(1436, 1122, `<path d="M0 0H1436V1122H0" fill="${SQUARES[0]}"/>`, ...painted, ...cast),
    file,
  );
}

/** Shuffled 48 px figures without their bases. @param {string} folder @param {string} keyFile */
function blindTest(folder, keyFile) {
  mkdirSync(folder, { recursive: true });
  const left = [...PIECES];
  const key = PIECES.map((_, i) => {
    const [piece] = left.splice(randomInt(left.length), 1);
    const name = `${String(i + 1).padStart(2, "0")}.png`;
    const picture = tile(bareFigure(piece), { x: 0, y: 0, size: 48, colour: SQUARES[0] });
    writePng(svg(48, 48, picture), join(folder, name));
    return `${name} ${piece}\n`;
  });
  writeFileSync(keyFile, key.join(""));
}

const [kind, ...paths] = process.argv.slice(2);
if (kind === "contact" && paths.length === 1) contactSheet(paths[0]);
else if (kind === "story" && paths.length === 1) storySheet(paths[0]);
else if (kind === "blind" && paths.length === 2) blindTest(paths[0], paths[1]);
else {
  console.error("usage: node scripts/art/sheets.js contact|story FILE.png | blind FOLDER KEY.txt");
  process.exit(2);
}
