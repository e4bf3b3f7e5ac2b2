// The moves as a book prints them: comments among them, and each variation set apart.

import { h, useLayoutEffect, useMemo, useRef } from "../vendor/preact/index.js";
import { localSan, t } from "../words/words.js";

/** @typedef {import("./tree.js").Tree} Tree */
/** @typedef {{tree: Tree, marks?: Map<number, string>, buttons: (HTMLElement | null)[]}} Listing */

/** About twenty moves. The browser lays out and paints only the blocks that are in sight. */
const PARTS_IN_A_BLOCK = 120;

/** @param {Tree} tree @param {number} at @param {boolean} numbered */
export function moveText(tree, at, numbered) {
  const { san, signs } = tree.signed(at);
  return `${numbered ? `${tree.turn(at).label}\u00a0` : ""}${localSan(san)}${signs}`;
}

/**
 * @param {{tree: Tree, at: number, result: string, marks?: Map<number, string>, lang: string,
 *   onChoose: (at: number) => void}} props `marks` are the review's signs, by node
 */
export function MoveTree({ tree, at, result, marks, lang, onChoose }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  // Built once: a step only moves a mark, however long the game.
  const { text, buttons } = useMemo(() => {
    /** @type {Listing} */
    const listing = { tree, marks, buttons: [] };
    const moves = tree.next(0) ? line(listing, tree.next(0)) : [];
    const whole = h("div", null, comment(tree.nodes[0].comment), moves, h("strong", null, result));
    return { text: whole, buttons: listing.buttons };
  }, [tree, marks, lang]);

  useLayoutEffect(() => {
    const [list, move] = [/** @type {HTMLElement} */ (box.current), buttons[at || 1]];
    if (!move) return;
    if (at > 0) move.setAttribute("aria-current", "true");
    move.tabIndex = 0;
    if (list.contains(document.activeElement)) move.focus({ preventScroll: true });
    const below = move.getBoundingClientRect().top - list.getBoundingClientRect().top;
    list.scrollTop = at > 0 ? list.scrollTop + below - list.clientHeight / 3 : 0;
    return () => {
      move.removeAttribute("aria-current");
      move.tabIndex = -1;
    };
  }, [at, text]);

  /** @param {MouseEvent} event */
  const onClick = ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.node) onChoose(Number(target.dataset.node));
  };
  const named = { role: "group", "aria-label": t("game-moves") };
  return h("div", { class: "move-tree", ...named, ref: box, onClick }, text);
}

/** `8 s`, or `2:05`. @param {number} ms */
function spentText(ms) {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds}\u00a0s`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string} text */
function comment(text) {
  return text && h("span", { class: "move-comment" }, `${text} `);
}

/** @param {Listing} listing @param {number} first @returns {import("preact").ComponentChild[]} */
function line(listing, first) {
  const { tree, marks, buttons } = listing;
  /** @type {import("preact").ComponentChild[]} */
  let parts = [];
  const blocks = [parts];
  /** Silver's move and bronze's answer stay on one row. @type {import("preact").ComponentChild[]} */
  let pair = [];
  let interrupted = true;
  for (let at = first, before = -1; at !== before; before = at, at = tree.next(at)) {
    const node = tree.nodes[at];
    const [main, ...others] = tree.children[tree.previous(at)];
    const variations = at === main ? others : [];
    const numbered = interrupted || !!node.leadIn || tree.turn(at).side === "silver";
    if (numbered) {
      pair = [];
      if (parts.length >= PARTS_IN_A_BLOCK) {
        parts = [];
        blocks.push(parts);
      }
      parts.push(comment(node.leadIn), h("span", { class: "move-pair" }, pair));
    }
    const attributes = { type: "button", class: "tree-move", tabIndex: -1, "data-node": at };
    /** @param {HTMLElement | null} button */
    const ref = (button) => {
      buttons[at] = button;
    };
    const mark = (node.glyphs.length === 0 && marks?.get(at)) || "";
    const time = node.spentMs !== null && h("small", null, ` ${spentText(node.spentMs)}`);
    pair.push(h("button", { ...attributes, ref }, moveText(tree, at, numbered) + mark, time));
    parts.push(
      comment(node.comment),
      variations.map((other) =>
        h(
          "div",
          { class: "move-variation", role: "group", "aria-label": t("viewer-variation") },
          line(listing, other),
        ),
      ),
    );
    interrupted = !!node.comment || variations.length > 0;
  }
  return [blocks.slice(0, -1).map((block) => h("div", { class: "move-block" }, block)), parts];
}
