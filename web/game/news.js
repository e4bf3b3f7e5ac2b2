// What follows an acknowledged change: its sound, its words for a screen reader, the rematch.

import { otherSide } from "../board/placement.js";
import { navigate } from "../shell/router.js";
import { play } from "../sound/sounds.js";
import { useEffect, useRef, useState } from "../vendor/preact/index.js";
import { spoken } from "../words/words.js";
import { playerSubject } from "./players.js";
import { lostHere } from "./words.js";

/** @typedef {import("../wire.js").GameView} Game */

/** @param {Game} game @returns {{announcement: {text: string, version: number}, justEnded: boolean}} */
export function useNews(game) {
  const seen = useRef(game);
  const [announcement, setAnnouncement] = useState({ text: "", version: game.version });
  const announce = (/** @type {string} */ text) => setAnnouncement({ text, version: game.version });
  const [justEnded, setJustEnded] = useState(false);

  useEffect(() => {
    const before = seen.current;
    seen.current = game;
    const { lastMove } = game;
    if (game.moves.length < before.moves.length) {
      play("move");
      announce(spoken({ id: "game-taken-back" }));
    } else if (lastMove && game.moves.join() !== before.moves.join()) {
      play(soundOf(lastMove, game.check));
      const name = playerSubject(game, otherSide(game.turn));
      announce(spoken({ id: "game-played", args: { name, move: { san: lastMove.san } } }));
    }
    if (game.status !== before.status) {
      setJustEnded(game.status !== "playing");
      if (game.status !== "playing") play(game.winner && !lostHere(game) ? "win" : "draw");
    }
    if (game.rematch && game.rematch !== before.rematch && game.you.length > 0)
      navigate(`#/game/${game.rematch}`);
  }, [game]);

  return { announcement, justEnded: justEnded && game.status !== "playing" };
}

/** @param {import("../wire.js").MoveView} move @param {boolean} check */
function soundOf(move, check) {
  if (check) return "check";
  if (move.promotion) return "promotion";
  if (move.rook) return "castle";
  return move.capture ? "capture" : "move";
}
