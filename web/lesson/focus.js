// Keeps the keyboard on whatever is to be used next.

import { useEffect, useRef } from "../vendor/preact/index.js";

/**
 * When `moment` changes, moves the focus to the gold button, a choice or the board. A player who
 * uses a pointer is left alone.
 * @param {string} moment
 */
export function useKeyboardFocus(moment) {
  const usesKeys = useRef(false);
  useEffect(() => {
    // A screen reader's click has no pointer behind it.
    /** @param {Event} event */
    const note = (event) => {
      usesKeys.current = event.type === "keydown" || /** @type {UIEvent} */ (event).detail === 0;
    };
    const kinds = ["keydown", "click"];
    for (const kind of kinds) addEventListener(kind, note, true);
    return () => {
      for (const kind of kinds) removeEventListener(kind, note, true);
    };
  }, []);

  useEffect(() => {
    if (!usesKeys.current || document.activeElement?.closest("dialog")) return;
    const targets = [
      ".lesson-choice",
      ".board-page-actions > .primary:not(.lesson-hint)",
      '.board-grid [tabindex="0"]',
    ];
    const target = targets.map((selector) => document.querySelector(selector)).find(Boolean);
    /** @type {HTMLElement | undefined} */ (target)?.focus();
  }, [moment]);
}
