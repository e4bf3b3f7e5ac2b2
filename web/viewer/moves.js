// The moves as a book prints them: comments among them, and each variation set apart.

import { h, useLayoutEffect, useMemo, useRef } from "../vendor/preact/index.js";
import { localSan, t } from "../words/words.js";

/** @typedef {import("./tree.js").Tree} Tree */

/** @param {Tree} tree @param {number} at @param {boolean} numbered */
export function moveText(tree, at, numbered) {
  const { san, signs } = tree.signed(at);
  return `${numbered ? `${tree.turn(at).label}\u00a0` : ""}${localSan(san)}${signs}`;
}

/** @param {{tree: Tree, at: number, result: string, lang: string, onChoose: (at: number) => void}} props */
export function MoveTree({ tree, at, result, lang, onChoose }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  // Built once: a step only moves a mark, however long the game.
  const text = useMemo(() => {
    const moves = tree.next(0) ? line(tree, tree.next(0)) : [];
    return h("div", null, comment(tree.nodes[0].comment), moves, h("strong", null, result));
  }, [tree, lang]);

  useLayoutEffect(() => {
    const list = /** @type {HTMLElement} */ (box.current);
    const move = list.querySelector(`[data-node="${at || 1}"]`);
    if (!(move instanceof HTMLElement)) return;
    if (at > 0) move.setAttribute("aria-current", "true");
    move.tabIndex = 0;
    if (list.contains(document.activeElement)) move.focus({ preventScroll: true });
    list.scrollTop = at > 0 ? move.offsetTop - list.clientHeight / 3 : 0;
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

/** @param {string} text */
function comment(text) {
  return text && h("span", { class: "move-comment" }, `${text} `);
}

/** @param {Tree} tree @param {number} first @returns {import("preact").ComponentChild[]} */
function line(tree, first) {
  const parts = [];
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
      parts.push(comment(node.leadIn), h("span", { class: "move-pair" }, pair));
    }
    const attributes = { type: "button", class: "tree-move", tabIndex: -1, "data-node": at };
    pair.push(h("button", attributes, moveText(tree, at, numbered)));
    parts.push(
      comment(node.comment),
      variations.map((other) =>
        h(
          "div",
          { class: "move-variation", role: "group", "aria-label": t("viewer-variation") },
          line(tree, other),
        ),
      ),
    );
    interrupted = !!node.comment || variations.length > 0;
  }
  return parts;
}
