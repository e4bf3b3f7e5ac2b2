// What the address asks of the puzzles.

import { hasWords, t } from "../words/words.js";

/**
 * @typedef {object} Wish
 * @property {string} choice a theme or a skill, or else "any" taught theme, "all" or "mistakes"
 * @property {import("../wire.js").PuzzleTheme} [theme]
 * @property {import("../wire.js").Skill} [skill]
 * @property {boolean} today it is a step of the day's card
 */

const WAYS = ["any", "all", "mistakes"];

/** A name with no words is none of ours. @param {string} kind @param {string | null} name */
export function known(kind, name) {
  const id = `${kind}-${name}`;
  return name && name !== "mixed" && hasWords(id) ? /** @type {any} */ (name) : undefined;
}

/** @param {URLSearchParams} query @returns {Wish} */
export function wishIn(query) {
  const asked = known("puzzle-theme", query.get("theme"));
  const theme = WAYS.includes(asked) ? undefined : asked;
  const skill = known("skill", query.get("skill"));
  return { choice: asked ?? skill ?? "any", theme, skill, today: query.has("today") };
}

/** @param {Wish} wish */
export function titleOf({ choice, skill }) {
  if (choice === skill) return t(`skill-${skill}`);
  return t(choice === "any" ? "puzzle-title" : `puzzle-theme-${choice}`);
}
