// Renders the Fluent files in the browser, as `crates/words` does in the terminal.

import { FluentBundle, FluentResource } from "../vendor/fluent-bundle/index.js";

/**
 * @typedef {string | number | {piece: string} | {role: string} | {side: string}
 *   | {square: string} | {san: string}} Argument
 * @typedef {{id: string, args?: Record<string, Argument>}} Phrase
 */

/** @type {Record<string, string>} */
const FRENCH_LETTERS = { K: "R", Q: "D", R: "T", B: "F", N: "C" };
/** @type {Record<string, string>} */
const ROLES = { K: "king", Q: "queen", R: "rook", B: "bishop", N: "knight" };
const SAN = /^([KQRBN])?([a-h]?[1-8]?)(x)?([a-h][1-8])(?:=([QRBN]))?/;

let bundle = new FluentBundle("en");
let latestLoad = 0;

/**
 * Loads a language, and the names of a set of pieces. Of several calls, the last one wins.
 * @param {string} lang
 * @param {string} set
 * @returns {Promise<void>}
 */
export async function loadWords(lang, set) {
  const load = ++latestLoad;
  const paths = [`locales/${lang}.ftl`, `themes/${set}/names.${lang}.ftl`];
  const sources = await Promise.all(paths.map(fetchText));
  if (load !== latestLoad) return;
  bundle = new FluentBundle(lang, { useIsolating: false });
  // A set may also rename the armies.
  for (const source of sources)
    bundle.addResource(new FluentResource(source), { allowOverrides: true });
}

/** @param {string} path @returns {Promise<string>} */
async function fetchText(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/** @param {string} id @param {Record<string, Argument>} [args] @returns {string} */
export function t(id, args) {
  return render({ id, args }, localSan);
}

/** @param {string} id */
export function hasWords(id) {
  return bundle.hasMessage(id);
}

/** @param {Phrase} phrase @returns {string} */
export function say(phrase) {
  return t(phrase.id, phrase.args);
}

/**
 * The sentence for a voice, which would read "1 e4" as a power of ten.
 * @param {Phrase} phrase
 * @returns {string}
 */
export function spoken(phrase) {
  const sentence = render(phrase, spokenSan);
  return sentence.replace(/[\p{L}\d]+/gu, (word) =>
    /^[a-h][1-8]$/.test(word) ? spokenSquare(word) : word,
  );
}

/** English SAN, in the reader's letters. @param {string} san @returns {string} */
export function localSan(san) {
  if (bundle.locales[0] !== "fr") return san;
  return san.replace(/[KQRBN]/g, (letter) => FRENCH_LETTERS[letter] ?? letter);
}

/** @param {string} text @returns {string} */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} square @returns {string} */
function spokenSquare(square) {
  return t("spoken-square", { file: square.charAt(0), rank: square.charAt(1) });
}

/** @param {string} san @returns {string} */
function spokenSan(san) {
  let move = san;
  const [, letter = "", from, takes, square, promotion] = SAN.exec(san) ?? [];
  if (san.startsWith("O-O")) {
    move = t(san.startsWith("O-O-O") ? "spoken-long-castle" : "spoken-short-castle");
  } else if (square) {
    const mover = `${t(`name-${ROLES[letter] ?? "pawn"}`)} ${from}`.trim();
    move = t(takes ? "spoken-capture" : "spoken-move", { mover, square });
    if (promotion) move = t("spoken-promotion", { move, role: { role: ROLES[promotion] ?? "" } });
  }
  if (san.includes("#")) return t("spoken-checkmate", { move });
  return san.includes("+") ? t("spoken-check", { move }) : move;
}

/** @param {Phrase} phrase @param {(san: string) => string} writeSan @returns {string} */
function render({ id, args = {} }, writeSan) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) {
    console.error(`no message ${id}`);
    return id;
  }
  /** @type {Record<string, string | number>} */
  const variables = {};
  for (const [name, value] of Object.entries(args)) {
    if (typeof value !== "object") variables[name] = value;
    else if ("square" in value) variables[name] = value.square;
    else if ("san" in value) variables[name] = writeSan(value.san);
    else Object.assign(variables, nameForms(name, Object.values(value).join()));
  }
  /** @type {Error[]} */
  const errors = [];
  const sentence = bundle.formatPattern(pattern, variables, errors);
  for (const error of errors) console.error(`${id}: ${error.message}`);
  return sentence;
}

/**
 * The forms of a piece, role or side that a sentence may need.
 * @param {string} name the argument
 * @param {string} key "silver-king", "king" or "silver"
 * @returns {Record<string, string>}
 */
function nameForms(name, key) {
  const attributes = bundle.getMessage(`name-${key}`)?.attributes ?? {};
  /** @param {string} id @returns {string | undefined} */
  const form = (id) => attributes[id] && bundle.formatPattern(attributes[id]);
  const bare = t(`name-${key}`);
  const the = form("the") ?? bare;
  return {
    [name]: the,
    [capitalised(name)]: capitalised(the),
    [`${name}Of`]: form("of") ?? `of ${the}`,
    [`${name}To`]: form("to") ?? `to ${the}`,
    [`${name}Name`]: bare,
    [`${name}Gender`]: form("gender") ?? "",
  };
}
