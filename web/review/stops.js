// The stops of the coach's tour: the moments that mattered, then what was done well.

import { Icon } from "../art/icon.js";
import { h } from "../vendor/preact/index.js";
import { localSan, t } from "../words/words.js";

/**
 * @typedef {import("./stream.js").Review} Review
 * @typedef {{ply: number, number: number | null}} Stop `ply` counts from 1; praise has no number
 */

/** @type {Record<string, string>} */
const GLYPHS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Review} review @param {import("./stream.js").Whose} whose @returns {Stop[]} */
export function stopsOf({ highlights }, whose) {
  const { moments = [], doneWell = [] } = highlights?.[whose] ?? {};
  return [
    ...moments.map((index, rank) => ({ ply: index + 1, number: rank + 1 })),
    ...doneWell.map((index) => ({ ply: index + 1, number: null })),
  ];
}

/** The ways to a fault's lesson and to its puzzles. @param {Review["moves"][0]} [move] */
export function cures(move) {
  if (!move?.lesson || !move.theme) return [];
  return [
    { icon: "map", label: t("review-lesson"), href: `#/lesson/${move.lesson}` },
    { icon: "puzzle", label: t("review-theme"), href: `#/puzzles?theme=${move.theme}` },
  ];
}

/** The glyph of each verdict, by node. @param {Review} review @param {number[]} path */
export function marksOf({ moves }, path) {
  return new Map(path.slice(1).map((node, index) => [node, GLYPHS[moves[index]?.verdict] ?? ""]));
}

/** Each move in English SAN, with the glyph of its verdict. @param {Review} review */
function markedMoves({ plies, moves }) {
  return plies.map(({ san }, index) => san + (GLYPHS[moves[index]?.verdict] ?? ""));
}

/** @param {{stop: Stop, style?: Record<string, string>}} props */
export function StopBadge({ stop: { number }, style }) {
  return h(
    "span",
    { class: `review-badge ${number ? "" : "praise"}`, style, "aria-hidden": true },
    number ?? h(Icon, { name: "star" }),
  );
}

/** @param {{review: Review, stops: Stop[], ply: number | null, onChoose: (ply: number) => void}} props */
export function StopList({ review, stops, ply, onChoose }) {
  const sans = markedMoves(review);
  /** @param {Stop} stop */
  function entry(stop) {
    const { cause, verdict, headline } = review.moves[stop.ply - 1];
    const name = cause ? `cause-${cause}` : `review-verdict-${verdict}`;
    const isSilver = review.plies[stop.ply - 1].fen.includes(" b ");
    const move = `${headline.args.number}${isSilver ? "." : "…"} ${localSan(sans[stop.ply - 1])}`;
    return h(
      "button",
      { type: "button", "aria-pressed": stop.ply === ply, onClick: () => onChoose(stop.ply) },
      h(StopBadge, { stop }),
      h("span", null, move),
      h("small", null, t(stop.number ? name : "review-done-well")),
    );
  }
  const label = t("review-moments");
  return h("div", { class: "review-stops", role: "group", "aria-label": label }, stops.map(entry));
}
