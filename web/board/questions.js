// What the board asks before it commits a move. Both questions fit inside it.

import { pieceUrl } from "../art/figurine.js";
import { Button } from "../ui/button.js";
import { h, useLayoutEffect, useRef } from "../vendor/preact/index.js";
import { capitalised, t } from "../words/words.js";
import { ROLES } from "./placement.js";

/**
 * @typedef {object} Asking
 * @property {boolean} high whether to sit in the upper half, clear of the move
 * @property {boolean} far whether to face the far edge
 * @property {() => void} onCancel
 */

/** @param {Asking & {kind: string, title: string, children?: import("preact").ComponentChildren}} props */
function Question({ kind, title, high, far, onCancel, children }) {
  const card = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => card.current?.querySelector("button")?.focus({ preventScroll: true }), []);

  // The tap that opened the question ends in a click, which must not also answer it.
  const armed = useRef(false);
  /** @param {MouseEvent} event */
  function onClickCapture(event) {
    if (!armed.current && event.detail > 0) event.stopPropagation();
  }

  return h(
    "div",
    {
      class: `board-question ${kind} ${high ? "high" : "low"} ${far ? "far" : ""}`,
      onClickCapture,
      onPointerDown: (/** @type {Event} */ event) => {
        armed.current = true;
        if (event.target === event.currentTarget) onCancel();
      },
      onKeyDown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && onCancel(),
    },
    h(
      "div",
      { class: "card", role: "dialog", "aria-label": title, ref: card },
      h("p", null, title),
      children,
    ),
  );
}

/** @param {Asking & {side: string, set: string, onChoose: (letter: string) => void}} props */
export function Promotion({ side, set, onChoose, ...asking }) {
  const title = t("board-promote", { piece: { piece: `${side}-pawn` } });
  return h(
    Question,
    { kind: "promotion", title, ...asking },
    h(
      "div",
      { class: "board-choices" },
      ["q", "r", "b", "n"].map((letter) =>
        h(
          "button",
          { type: "button", "data-promote": letter, onClick: () => onChoose(letter) },
          h("img", { src: pieceUrl(set, `${side}-${ROLES[letter]}`), alt: "" }),
          capitalised(t(`name-${ROLES[letter]}`)),
        ),
      ),
    ),
    h(Button, { icon: "close", label: t("shell-cancel"), kind: "quiet", onClick: asking.onCancel }),
  );
}

/** @param {Asking & {castling: boolean, onConfirm: () => void}} props */
export function Confirmation({ castling, onConfirm, ...asking }) {
  return h(
    Question,
    { kind: "confirmation", title: t(castling ? "board-castle" : "board-confirm"), ...asking },
    h(
      "div",
      { class: "board-choices" },
      h(Button, { icon: "check", label: t("shell-yes"), kind: "primary", onClick: onConfirm }),
      h(Button, { icon: "close", label: t("shell-no"), onClick: asking.onCancel }),
    ),
  );
}
