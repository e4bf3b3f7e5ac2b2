// Stepping back and forth through the moves played.

import { useLoad } from "../shell/load.js";
import { useEffect, useLayoutEffect, useState } from "../vendor/preact/index.js";

/** @typedef {ReturnType<typeof useReplay>} Replay */

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** @param {import("./table.js").Table} table @param {boolean} fromStart */
export function useReplay({ client, game, explain }, fromStart) {
  const last = game.moves.length;
  // A new move brings the player back to the game.
  const [wanted, setWanted] = useState({ version: fromStart ? game.version : -1, ply: 0 });
  const stepped = wanted.version === game.version;
  const {
    data: plies,
    error,
    reload,
  } = useLoad(async () => (stepped ? client.plies() : undefined), [stepped, game.version]);
  const ply = stepped ? wanted.ply : last;

  /** @param {number} to */
  function goTo(to) {
    setWanted({ version: game.version, ply: Math.min(Math.max(to, 0), last) });
    if (error) reload();
  }

  useEffect(() => {
    if (error) explain(error);
  }, [error]);
  // Before the next key can come, or it would step from the move shown before.
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const step = ({ key, target, altKey, metaKey }) => {
      const taken = target instanceof Element && target.closest(".board, input, dialog");
      if (key in KEY_STEPS && !taken && !altKey && !metaKey) goTo(ply + KEY_STEPS[key]);
    };
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  });

  /** The earlier position on show, or null for the game as it stands. */
  const past =
    ply < last && plies
      ? (plies[ply - 1] ?? { fen: game.startFen, uci: null, checkedKing: null })
      : null;
  const captured =
    past && plies
      ? plies.slice(0, ply).flatMap(({ capture }) => capture?.piece ?? [])
      : game.captured;
  return { ply, last, past, captured, goTo };
}
