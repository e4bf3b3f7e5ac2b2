// What a teacher has typed but not yet sent. It outlives a reload and a visit to another page.

import { inTab } from "../shell/belongings.js";
import { usePlace } from "../shell/place.js";
import { useLayoutEffect, useState } from "../vendor/preact/index.js";

/**
 * @template {object} T
 * @param {string} name
 * @param {T} blank
 * @returns {[T, (change: Partial<T>) => void]}
 */
export function useDraft(name, blank) {
  const [, redraw] = useState({});
  const [draft] = useState(() => ({ ...blank, ...inTab.get(name) }));
  /** @param {Partial<T>} change */
  function amend(change) {
    inTab.set(name, Object.assign(draft, change));
    redraw({});
  }
  return [draft, amend];
}

/**
 * A position in the address, as from the editor, is taken once: a reload keeps what she made of it.
 * @param {(fen: string) => void} take
 */
export function useGivenPosition(take) {
  const [fen, keep] = usePlace("fen");
  useLayoutEffect(() => {
    if (!fen) return;
    take(fen);
    keep(null);
  }, []);
}
