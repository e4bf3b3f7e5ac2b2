// Paint for the story's scenes: flat colour with no outline, so that the figurines stand out.
// A scene is 960 by 600. The page stands figurines on its left and right thirds, feet near y = 570.

import { createHash } from "node:crypto";
import { svg } from "../mould.js";
import { rounded } from "../path.js";
import { dice } from "../scenery.js";

/**
 * @typedef {string | string[]} Paint one colour, or several from top to bottom
 * @typedef {NestedText} Layer
 * @typedef {[x: number, y: number, width: number, height: number]} Area
 */

/** Gradients and drawings by id, for `painting` to write once. @type {Map<string, string>} */
const definitions = new Map();

/** @param {string} tag @param {string} attributes @param {string} content */
function define(tag, attributes, content) {
  const hash = createHash("sha256").update(tag + attributes + content);
  const id = `d${hash.digest("hex").slice(0, 10)}`;
  definitions.set(id, `<${tag} id="${id}"${attributes}>${content}</${tag}>`);
  return id;
}

/** @param {Layer[]} layers @returns {string} */
const joined = (layers) => layers.map((l) => (typeof l === "string" ? l : joined(l))).join("");

/** @param {string[]} colours */
function stops(colours) {
  const offset = (/** @type {number} */ i) => Math.round((100 * i) / (colours.length - 1));
  return colours.map((c, i) => `<stop offset="${offset(i)}%" stop-color="${c}"/>`).join("");
}

/** From left to right. @param {string[]} colours */
export const across = (...colours) => `url(#${define("linearGradient", "", stops(colours))})`;

/** @param {Paint} paint */
function painted(paint) {
  if (typeof paint === "string") return paint;
  return `url(#${define("linearGradient", ' x2="0" y2="1"', stops(paint))})`;
}

/** @param {string} d @param {Paint} paint */
export const fill = (d, paint) => `<path d="${d}" fill="${painted(paint)}"/>`;

/** @param {string} d @param {string} colour @param {number} width */
export const stroke = (d, colour, width) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** @param {number} x @param {number} y @param {number} width @param {number} height */
export const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}Z`;

/** @param {number} x @param {number} y @param {number} rx */
export function disc(x, y, rx, ry = rx) {
  const [left, top, a, b] = [x - rx, y, rx, ry].map(rounded);
  return `M${left} ${top}a${a} ${b} 0 1 0 ${2 * a} 0a${a} ${b} 0 1 0 ${-2 * a} 0`;
}

/** A doorway or a window with a round top, standing on (x, y). @param {number} x @param {number} y @param {number} width @param {number} height */
export const arch = (x, y, width, height) =>
  `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}Z`;

/** The same with a pointed top. @param {number} x @param {number} y @param {number} width @param {number} height */
export function ogive(x, y, width, height) {
  const [half, rise] = [width / 2, width * 0.8].map(rounded);
  const curve = `q0 ${rounded(-rise * 0.6)} ${half} ${-rise}q${half} ${rounded(rise * 0.4)} ${half} ${rise}`;
  return `M${x - half} ${y}v${rounded(rise - height)}${curve}V${y}Z`;
}

/** A negative scale mirrors. @param {number} x @param {number} y @param {number} scale @param {number} [turn] */
function transform(x, y, scale, turn) {
  const size = Math.round(Math.abs(scale) * 100) / 100;
  const scaled = scale < 0 ? `scale(${-size} ${size})` : size === 1 ? "" : `scale(${size})`;
  const turned = turn ? `rotate(${Math.round(turn)})` : "";
  return `transform="translate(${Math.round(x)} ${Math.round(y)})${scaled}${turned}"`;
}

/**
 * One drawing in several places, written only once.
 * @param {Layer} drawing about its own origin
 * @param {number[][]} places each x, y, then any scale and turn
 */
export function stamp(drawing, ...places) {
  const id = define("g", "", joined([drawing]));
  return places
    .map(([x, y, scale = 1, turn]) => `<use href="#${id}" ${transform(x, y, scale, turn)}/>`)
    .join("");
}

/** @param {number} opacity @param {Layer[]} layers */
export const faint = (opacity, ...layers) => `<g opacity="${opacity}">${joined(layers)}</g>`;

/** Paints only inside a shape. @param {string} d @param {Layer[]} layers */
export const inside = (d, ...layers) =>
  `<g clip-path="url(#${define("clipPath", "", `<path d="${d}"/>`)})">${joined(layers)}</g>`;

/** A tile to paint with. @param {number} width @param {number} height @param {Layer[]} layers */
export function pattern(width, height, ...layers) {
  const size = ` width="${width}" height="${height}" patternUnits="userSpaceOnUse"`;
  return `url(#${define("pattern", size, joined(layers))})`;
}

/** @param {number} x @param {number} y @param {number} radius @param {string} colour with no alpha */
export function glow(x, y, radius, colour, height = radius) {
  const fading = stops([colour, `${colour}70`, `${colour}22`, `${colour}00`]);
  return fill(disc(x, y, radius, height), `url(#${define("radialGradient", "", fading)})`);
}

/**
 * Places for `stamp`, the farther ones first and smaller.
 * @param {number} count @param {Area} area @param {number} far @param {number} near the scales at its top and bottom
 */
export function scatter(count, [x, y, width, height], far, near) {
  const roll = dice(7919 * (count + Math.abs(x) + 3 * Math.abs(y) + width));
  return Array.from({ length: count }, (_, i) => {
    const depth = roll();
    const scale = (far + (near - far) * depth) * (0.85 + 0.3 * roll());
    return [x + (width * (i + roll())) / count, y + height * depth, scale];
  }).sort((a, b) => a[1] - b[1]);
}

/** Stars, snow, sparks. @param {number} count @param {Area} area @param {string} colour @param {number} size */
export function specks(count, area, colour, size) {
  const dots = scatter(count, area, 1, 1).map(([x, y]) => `M${Math.round(x)} ${Math.round(y)}h0`);
  const third = (/** @type {number} */ n) => dots.filter((_, i) => i % 3 === n).join("");
  return [1, 0.7, 0.45].map((share, n) => stroke(third(n), colour, rounded(size * share)));
}

/**
 * A trunk, a branch or a root along a curve.
 * @param {number[]} curve the x and y of its start, its handle and its end
 * @param {number} thick at the start @param {number} thin at the end
 */
export function limb([x0, y0, x1, y1, x2, y2], thick, thin) {
  /** @param {number} x @param {number} y @param {number} dx @param {number} dy @param {number} width */
  const aside = (x, y, dx, dy, width) => {
    const reach = width / 2 / Math.hypot(dx, dy);
    return `${Math.round(x - dy * reach)} ${Math.round(y + dx * reach)}`;
  };
  const [left, right] = [1, -1].map((side) => [
    aside(x0, y0, x1 - x0, y1 - y0, side * thick),
    aside(x1, y1, x2 - x0, y2 - y0, side * (thick + thin) * 0.45),
    aside(x2, y2, x2 - x1, y2 - y1, side * thin),
  ]);
  return `M${left[0]}Q${left[1]} ${left[2]}L${right[2]}Q${right[1]} ${right[0]}Z`;
}

export const WHOLE = box(0, 0, 960, 600);

/** A finished scene, a little darker at its edges. @param {Layer[]} layers from far to near */
export function painting(...layers) {
  const shade = stops(["#1a0e0000", "#1a0e0000", "#1a0e0000", "#1a0e0048"]);
  const edges = fill(WHOLE, `url(#${define("radialGradient", ' r=".74"', shade)})`);
  const body = joined([layers, edges]);
  const ID = /\bd[0-9a-f]{10}\b/g;
  const used = new Set(body.match(ID));
  for (const id of used) for (const inner of definitions.get(id)?.match(ID) ?? []) used.add(inner);
  const ids = [...used];
  const whole = svg(
    960,
    600,
    `<defs>${ids.map((id) => definitions.get(id)).join("\n")}</defs>`,
    `<g stroke-linecap="round" stroke-linejoin="round">${body}</g>`,
  );
  return whole.replace(ID, (id) => `_${ids.indexOf(id).toString(36)}`);
}
