// A move made during the other army's turn, and played the moment that it is legal.

import { useLayoutEffect, useState } from "../vendor/preact/index.js";

/** @param {string} fen @returns {number} */
function plyOf(fen) {
  const [, turn, , , , number] = fen.split(" ");
  return 2 * Number(number) + (turn === "b" ? 1 : 0);
}

/**
 * It is meant for the very next position: a take-back or a swap of armies drops it.
 * @param {string} fen
 * @param {string | null | undefined} premover the army that may make one
 * @param {(from: string, to: string) => void} play called once the other army has moved
 */
export function usePremove(fen, premover, play) {
  const [kept, keep] = useState(
    /** @type {{uci: string, fen: string, by: unknown} | null} */ (null),
  );
  useLayoutEffect(() => {
    if (!kept || (kept.fen === fen && kept.by === premover)) return;
    keep(null);
    const due = kept.by === premover && plyOf(fen) === plyOf(kept.fen) + 1;
    if (due) play(kept.uci.slice(0, 2), kept.uci.slice(2));
  }, [fen, premover]);
  /** @param {string | null} uci */
  const setPremove = (uci) => keep(uci ? { uci, fen, by: premover } : null);
  return /** @type {const} */ ([kept?.uci ?? null, setPremove]);
}
