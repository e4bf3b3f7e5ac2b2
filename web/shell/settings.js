// The current player's settings, kept with their profile.

import { setMuted } from "../sound/sounds.js";
import { loadWords } from "../words/words.js";
import { showError } from "./errors.js";
import { saveProfileSettings } from "./session.js";
import { Store, useStore } from "./store.js";

/**
 * @typedef {object} Settings
 * @property {"en" | "fr"} lang
 * @property {"fellowship" | "classic" | "club"} set "club" follows from `club`, and is never chosen
 * @property {"side" | "map" | "across"} view
 * @property {boolean} sound
 * @property {boolean} speech the coach reads every sentence aloud
 * @property {boolean} motion
 * @property {boolean} confirm each move waits for a yes
 * @property {boolean} club a club player's table
 */

/** @type {{[Name in keyof Settings]: Settings[Name][]}} The first of each is its default. */
const VALUES = {
  lang: prefersFrench() ? ["fr", "en"] : ["en", "fr"],
  set: ["fellowship", "classic"],
  view: ["side", "map", "across"],
  sound: [true, false],
  speech: [false, true],
  motion: [true, false],
  confirm: [false, true],
  club: [false, true],
};

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const settings = new Store(validated({}));
let wanted = settings.value;
let words = { key: "", loaded: Promise.resolve() };

function prefersFrench() {
  return navigator.languages.find((tag) => /^(en|fr)\b/i.test(tag))?.startsWith("fr") ?? false;
}

/** An imported profile may hold anything. @param {Record<string, unknown>} stored */
function validated(stored) {
  const entries = Object.entries(VALUES).map(([name, values]) => [
    name,
    values.find((value) => value === stored[name]) ?? values[0],
  ]);
  const chosen = /** @type {Settings} */ (Object.fromEntries(entries));
  return chosen.club ? { ...chosen, set: /** @type {const} */ ("club") } : chosen;
}

/** @returns {Settings} */
export function useSettings() {
  return useStore(settings);
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  saveProfileSettings(change).catch(showError);
}

/** @returns {boolean} */
export function motionAllowed() {
  return settings.value.motion && !stillness.matches;
}

/**
 * Puts stored settings in force, once the words that they call for have come.
 * @param {Record<string, unknown>} stored
 */
export async function applySettings(stored) {
  const next = validated(stored);
  const key = `${next.lang} ${next.set}`;
  wanted = next;
  if (key !== words.key) words = { key, loaded: loadWords(next.lang, next.set) };
  try {
    await words.loaded;
  } catch (error) {
    words.key = "";
    throw error;
  }
  if (wanted !== next) return;
  document.documentElement.lang = next.lang;
  document.documentElement.classList.toggle("still", !next.motion);
  document.documentElement.classList.toggle("club", next.club);
  setMuted(!next.sound);
  settings.set(next);
}
