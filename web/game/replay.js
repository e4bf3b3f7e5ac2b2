// Stepping back and forth through the moves played.

import { useLoad } from "../shell/load.js";
import { usePlace } from "../shell/place.js";
import { useEffect, useLayoutEffect, useState } from "../vendor/preact/index.js";

/** @typedef {ReturnType<typeof useReplay>} Replay */

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** @param {import("./table.js").Table} table @param {boolean} fromStart */
export function useReplay({ client, game, over, endedHere, explain, tell }, fromStart) {
  const last = game.moves.length;
  const [place, setPlace] = usePlace("ply");
  const wanted = place ?? (fromStart ? "0" : "");
  // A new move brings the player back to the game.
  const [version, setVersion] = useState(game.version);
  const stepped = version === game.version && /^\d+$/.test(wanted);
  useEffect(() => {
    if (version !== game.version && place !== null) setPlace(null);
  }, [game.version]);
  const {
    data: plies,
    error,
    reload,
  } = useLoad(async () => (stepped ? client.plies() : undefined), [stepped, game.version]);
  const ply = stepped ? Math.min(Number(wanted), last) : last;

  /** @param {number} to */
  function goTo(to) {
    const next = Math.min(Math.max(to, 0), last);
    setVersion(game.version);
    setPlace(next < last || fromStart ? String(next) : null);
    if (next !== ply) tell(null);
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
  return { ply, last, isReplay: fromStart && over && !endedHere, past, captured, goTo };
}
