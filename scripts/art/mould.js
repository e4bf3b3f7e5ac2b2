// Casts a drawing in a metal: one outline weight, three tones, and light from the upper left.

import { clockwise, girth, rounded, tapered } from "./path.js";

/**
 * @typedef {import("./pen.js").Part} Part
 * @typedef {import("./pen.js").Mark} Mark
 * @typedef {Record<import("./pen.js").Tone, string>} Metal
 */

export const INK = "#17130f";
const OUTLINE = 7.5;
const SEAM = 1.7;

/** @type {Record<string, Metal>} */
export const METALS = {
  silver: { light: "#ffffff", mid: "#dde3ea", dark: "#66758c", ink: INK },
  bronze: { light: "#fbcb88", mid: "#8a4f21", dark: "#3a1d0a", ink: INK },
};

/** @param {string} from @param {string} to @param {number} share of `to` */
function mixed(from, to, share) {
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share);
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** Each finish as its colours from the lit side to the shaded one. @param {Metal} metal */
function finishes({ light, mid, dark }) {
  return {
    plain: [mixed(mid, light, 0.85), mixed(mid, light, 0.3), mixed(mid, dark, 0.35)],
    bright: [light, mixed(mid, light, 0.8), mixed(mid, light, 0.3)],
    dull: [mixed(mid, dark, 0.15), mixed(mid, dark, 0.6), mixed(mid, dark, 0.9)],
    turned: [mid, light, mid, mixed(mid, dark, 0.35), dark, mixed(mid, dark, 0.3)],
    hollow: [INK, INK, INK],
    gold: ["#fff0b0", "#f2c14b", "#c98d1a"],
  };
}

/** @param {Mark} mark @param {Metal} metal */
function cut({ d, tone, width }, metal) {
  const soft = tone === "dark" || (tone === "light" && width) ? ' opacity=".65"' : "";
  return `<path d="${width ? tapered(d, width) : d}" fill="${metal[tone]}"${soft}/>`;
}

/**
 * A part's own edge, shifted and stroked inside it, gives its shaded side and its lit rim.
 * @param {Part} part
 * @param {string} use the opening of a `<use>` of that part
 * @param {Metal} metal
 */
function modelling({ d, finish, thin }, use, metal) {
  if (["hollow", "gold", "turned"].includes(finish)) return "";
  const depth = thin ? 1.6 : Math.min(7, Math.max(1.6, girth(d) * 0.1));
  const rim = Math.min(2.8, depth);
  const shadow = `x="${rounded(-depth)}" y="${rounded(-depth / 2)}" stroke="${metal.dark}"`;
  const light = `x="${rounded(rim)}" y="${rounded(rim * 0.8)}" stroke="${metal.light}"`;
  return (
    `${use} ${shadow} stroke-width="${rounded(depth * 1.5)}" stroke-opacity=".5"/>` +
    `${use} ${light} stroke-width="${rounded(rim * 0.8)}" stroke-opacity=".7"/>`
  );
}

/**
 * The SVG elements of a drawing. Their ids start with `prefix`, so that a picture can hold several.
 * @param {Part[]} parts
 * @param {Metal} metal
 */
export function cast(parts, metal, prefix = "p") {
  const uses = parts.map((_, i) => `<use href="#${prefix}${i}"`);
  const outlines = parts.map(({ d }) => clockwise(d));
  const whole = `<use href="#${prefix}whole"`;
  const gradients = Object.entries(finishes(metal))
    .filter(([name]) => parts.some(({ finish }) => finish === name))
    .map(([name, colours]) => {
      const stops = colours.map(
        (colour, i) => `<stop offset="${i / (colours.length - 1)}" stop-color="${colour}"/>`,
      );
      return `<linearGradient id="${prefix}${name}" y2="${name === "turned" ? 0 : 0.45}">${stops.join("")}</linearGradient>`;
    });
  const shapes = outlines.map(
    (d, i) =>
      `<path id="${prefix}${i}" d="${d}"/><clipPath id="${prefix}c${i}">${uses[i]}/></clipPath>`,
  );
  const layers = parts.map((part, i) => {
    const use = uses[i];
    const drop = part.thin ? 'x="1.5" y="2"' : 'x="2.5" y="3.5"';
    const marks = part.marks.map((mark) => cut(mark, metal)).join("");
    return (
      `${use} ${drop} class="shadow" fill="${metal.dark}" fill-opacity=".55"/>` +
      `${use} fill="url(#${prefix}${part.finish})"/>` +
      `<g clip-path="url(#${prefix}c${i})">${modelling(part, use, metal)}${marks}</g>` +
      `${use} stroke="${INK}" stroke-width="${SEAM}"/>`
    );
  });
  return [
    `<defs>${gradients.join("")}`,
    ...shapes,
    `<path id="${prefix}whole" d="${outlines.join("")}"/>`,
    `<clipPath id="${prefix}all">${whole}/></clipPath></defs>`,
    `<g stroke-linejoin="round" fill="none">`,
    `${whole} class="outline" stroke="${INK}" stroke-width="${OUTLINE}"/>`,
    `<g clip-path="url(#${prefix}all)">`,
    ...layers,
    "</g></g>",
  ].join("\n");
}

/** @param {number} width @param {number} height @param {string[]} content */
export function svg(width, height, ...content) {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>\n${content.join("\n")}\n</svg>\n`;
}
