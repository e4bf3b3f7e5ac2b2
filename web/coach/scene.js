// Shows one of the coach's scenes on the board, and plays out its line.

import { play } from "../sound/sounds.js";
import { useEffect, useMemo, useState } from "../vendor/preact/index.js";

/** @typedef {import("../wire.js").CoachScene} Scene */

/** Long enough to see the arrows before the first move, and each move after it. */
const BEAT_MS = 1000;

/** @param {Pick<import("../wire.js").MoveView, "capture">} move */
export function playMoveSound(move) {
  play(move.capture ? "capture" : "move");
}

/**
 * @param {Scene | null | undefined} scene
 * @param {boolean} rolling the line is played once, and stays on its last position
 * @returns {import("../board/board.js").BoardProps | null}
 */
export function useScene(scene, rolling) {
  const showing = useMemo(() => ({}), [scene, rolling]);
  const [reached, reach] = useState({ showing, played: 0 });
  const played = reached.showing === showing ? reached.played : 0;
  const coming = rolling ? scene?.line[played] : undefined;

  useEffect(() => {
    if (!coming) return;
    const timer = setTimeout(() => {
      playMoveSound(coming);
      reach({ showing, played: played + 1 });
    }, BEAT_MS);
    return () => clearTimeout(timer);
  }, [showing, played]);

  if (!scene) return null;
  const ply = scene.line[played - 1];
  const { fen, checkedKing: check } = ply ?? scene;
  if (!ply) return { fen, check, lastMove: scene.lastMove, picture: scene.explanation.picture };
  return { fen, check, lastMove: ply.uci, picture: ply.picture ?? {} };
}
