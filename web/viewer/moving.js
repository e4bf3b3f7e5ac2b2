// The pieces move on the analysis board, and each move is a step or a new variation.

import { readPlacement, sideOf } from "../board/placement.js";
import { useLoad } from "../shell/load.js";
import { play } from "../sound/sounds.js";
import { api } from "../transport/api.js";

/** @typedef {import("../board/board.js").BoardProps} BoardProps */

/**
 * @param {import("./study.js").Study} study
 * @param {import("./owl.js").Owl} owl
 * @param {BoardProps} board as shown: a review may show the position before the move
 */
export function useMoving(study, owl, board) {
  const { record, tree, at, mayEdit } = study;
  const isFree = mayEdit && !board.onMove;
  const from = [at, tree.previous(at)].find((one) => isFree && tree.nodes[one].fen === board.fen);
  const body = { fen: board.fen, moves: [] };
  const { data: position } = useLoad(
    async (signal) => (from === undefined ? null : api("POST /api/position", { body, signal })),
    [board.fen, from === undefined],
  );

  /** The owl has a word for a move that is new. @param {string[]} moves @param {number} [parent] */
  async function tryMoves(moves, parent = at) {
    const known = moves.length === 1 ? tree.after(parent, moves[0]) : undefined;
    if (known !== undefined) return study.goTo(known);
    if (!mayEdit) return;
    try {
      await study.edit({ kind: "play", moves }, parent);
      play("move");
      owl.explain();
    } catch (error) {
      owl.refuse(error);
    }
  }

  const turn = board.fen.includes(" w ") ? "silver" : "bronze";
  /** A piece that cannot be picked up says why. @param {string} square */
  function onSquare(square) {
    const piece = readPlacement(board.fen).get(square);
    const closed = record.beingPlayed ? "study-being-played" : "study-broken";
    const waits = from !== undefined && piece && sideOf(piece) !== turn;
    if (board.onMove || (mayEdit && !waits)) return;
    const phrase = { id: mayEdit ? "study-other-turn" : closed, args: { army: { side: turn } } };
    owl.tell({ phrases: [phrase], tone: "hint" }, { isRefusal: true });
  }

  /** @type {Partial<BoardProps>} */
  const handling =
    from === undefined
      ? { onSquare }
      : {
          onSquare,
          movable: turn,
          legal: position?.legalMoves,
          onMove: (uci) => tryMoves([uci], from),
        };
  return { handling, tryMoves };
}
