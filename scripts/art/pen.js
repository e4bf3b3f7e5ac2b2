// What a drawing is made of: parts, laid from back to front on a 240 by 240 square, each with the
// marks that are cut into it. Outline, light and shadow are added by mould.js, the same for all.

import { moved } from "./path.js";

/**
 * @typedef {"ink" | "dark" | "mid" | "light"} Tone
 * @typedef {{d: string, tone: Tone, width?: number}} Mark a brush stroke, or with no width a patch
 * @typedef {"plain" | "bright" | "dull" | "turned" | "hollow" | "gold"} Finish
 * @typedef {{d: string, finish: Finish, marks: Mark[], thin?: boolean}} Part
 */

/** @param {Finish} finish @returns {(d: string, ...marks: Mark[]) => Part} */
const finished =
  (finish) =>
  (d, ...marks) => ({ d, finish, marks });

export const part = finished("plain");
/** Polished: faces, blades, white hair. */
export const bright = finished("bright");
/** Tarnished: linings, leather, dark hair. */
export const dull = finished("dull");
/** A cylinder, off the lathe. */
export const turned = finished("turned");
export const hollow = finished("hollow");
export const gold = finished("gold");

/** A blade, a staff or a face, which a broad shadow would swallow. @param {Part} shape */
export const thin = (shape) => ({ ...shape, thin: true });

/** @param {Tone} tone @param {number} usual @returns {(d: string, width?: number) => Mark} */
const brush =
  (tone, usual) =>
  (d, width = usual) => ({ d, tone, width });

export const line = brush("ink", 1.7);
export const fold = brush("dark", 4.5);
export const gleam = brush("light", 3);

/** @param {Tone} tone @returns {(d: string) => Mark} */
const patch = (tone) => (d) => ({ d, tone });

export const ink = patch("ink");
export const shade = patch("dark");
export const shine = patch("light");

/**
 * Parts drawn about their own origin, set in place.
 * @param {import("./path.js").Placement} placement
 * @param {Part[]} parts
 * @returns {Part[]}
 */
export function placed(placement, ...parts) {
  return parts.map((shape) => ({
    ...shape,
    d: moved(shape.d, placement),
    marks: shape.marks.map((mark) => ({ ...mark, d: moved(mark.d, placement) })),
  }));
}
