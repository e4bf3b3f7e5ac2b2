// What the coach says at each step of a recorded game.

import { faultPhrases } from "../files/summary.js";
import { t } from "../words/words.js";

/**
 * @typedef {import("../wire.js").RecordView} Recorded
 * @typedef {import("../words/words.js").Phrase} Phrase
 * @typedef {import("./tree.js").Tree} Tree
 */

/** The glyphs that have a sentence, and those that mean the same. @type {Record<number, number>} */
const GLYPH_SENTENCES = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 10, 13, 14, 15, 16, 17, 18, 19].map((n) => [n, n])),
  8: 7,
  11: 10,
  12: 10,
  20: 18,
  21: 19,
};

/** @param {Recorded} record @param {Tree} tree @param {number} at @param {"en" | "fr"} lang @returns {import("../board/coach.js").Saying} */
export function wordsAt(record, tree, at, lang) {
  const { summary, doubts } = record;
  if (summary.fault && at === tree.last(0)) {
    return { ...summary.fault.explanation, phrases: faultPhrases(summary.fault), tone: "danger" };
  }
  const { leadIn, comment, glyphs, explanation, picture } = tree.nodes[at];
  const isEnd = tree.next(at) === at;
  // The file's own words and arrows come before the coach's.
  const ours = comment ? null : explanation;
  const namesWinner = at === tree.last(0) && ["1-0", "0-1"].includes(summary.result);
  const drawn = picture.arrows.length + picture.marks.length > 0;
  // A board with no game has no end to tell.
  const isOwn = summary.result === "*" && !summary.players.silver && !summary.event;
  const others = tree.children[at].length - 1;
  const warnings = doubts.flatMap(({ line, phrase, cause }) => {
    return at === 0
      ? [{ id: "files-fault-line", args: { line: String(line) } }, phrase, ...cause]
      : [];
  });
  /** @type {Phrase[]} */
  const remarks = [
    ...glyphs.flatMap(({ number }) => {
      return number in GLYPH_SENTENCES ? { id: `viewer-glyph-${GLYPH_SENTENCES[number]}` } : [];
    }),
    ...quoted(comment),
    ...(ours?.phrases ?? []).filter(({ id }) => id !== "ending-wins" || !namesWinner),
    ...openingPhrases(record, at, lang),
    ...(others > 0 ? [{ id: "viewer-other-moves", args: { count: others } }] : []),
    ...(isEnd && at > 0 && !isOwn ? [ending(summary, tree.replaced(at) !== null)] : []),
  ];
  const invitation = { id: isEnd ? "viewer-no-moves" : "viewer-start" };
  return {
    phrases:
      at === 0
        ? [...warnings, ...remarks, invitation]
        : [...quoted(leadIn), movePhrase(tree, at, remarks.length > 0), ...remarks],
    picture: drawn ? picture : ours?.picture,
    rule: ours?.rule,
    tone: warnings.length > 0 ? "hint" : "info",
  };
}

/**
 * Names an opening at the move that makes it, and the move that leaves them all.
 * @param {Recorded} record @param {number} at @param {"en" | "fr"} lang @returns {Phrase[]}
 */
export function openingPhrases({ nodes, openings, firstUnknown }, at, lang) {
  const { opening, parent } = nodes[at];
  if (at === firstUnknown) return [{ id: "openings-left" }];
  if (opening === null || opening === nodes[parent ?? -1]?.opening) return [];
  const { eco, [lang]: name } = openings[opening];
  return [{ id: "openings-named", args: { eco, name } }];
}

/** @param {string} text @returns {Phrase[]} */
export function quoted(text) {
  return text ? [{ id: "viewer-text", args: { text } }] : [];
}

/** @param {Tree} tree @param {number} at @param {boolean} followed @returns {Phrase} */
function movePhrase(tree, at, followed) {
  const { side, label: turn } = tree.turn(at);
  const { san, uci } = tree.nodes[at];
  if (!uci) return { id: "viewer-pass", args: { turn, army: { side } } };
  return { id: followed ? "viewer-move-then" : "viewer-move", args: { turn, move: { san } } };
}

/** @param {import("../wire.js").RecordSummary} summary @param {boolean} inVariation @returns {Phrase} */
function ending({ result, players }, inVariation) {
  if (inVariation) return { id: "viewer-variation-end" };
  if (result === "*") return { id: "viewer-end-unknown" };
  if (result === "1/2-1/2") return { id: "viewer-end-drawn" };
  const side = result === "1-0" ? "silver" : "bronze";
  const name = players[side] || t("game-army", { army: { side } });
  return { id: "viewer-end-won", args: { name } };
}
