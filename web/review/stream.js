// Reads a review as the coach finds it.

import { api, stream } from "../transport/api.js";
import { noAnswer } from "../transport/error.js";
import { useEffect, useState } from "../vendor/preact/index.js";
import { Tree } from "../viewer/tree.js";

/**
 * @typedef {import("../wire.js").ReviewHighlights} Highlights
 * @typedef {import("../wire.js").Side | "both"} Whose
 *
 * @typedef {object} Review
 * @property {string} fen where the game starts
 * @property {import("../wire.js").Ply[]} plies the whole game, from the first answer
 * @property {import("../wire.js").ReviewedPly[]} moves those judged so far
 * @property {Record<Whose, Highlights>} [highlights] once all are
 * @property {import("../wire.js").GameView} [game] when it is a stored one
 */

/**
 * @param {string | undefined} id a stored game
 * @param {import("../wire.js").RecordView | undefined} record or else its main line, once it has come
 */
export function useReview(id, record) {
  const [state, setState] = useState(/** @type {{review?: Review, error?: unknown}} */ ({}));
  const [tries, setTries] = useState(0);
  const source = id ?? record;
  useEffect(() => {
    if (!source) return;
    const abort = new AbortController();
    follow(source, abort.signal, (review) => setState({ review })).catch(
      (error) => abort.signal.aborted || setState({ error }),
    );
    return () => abort.abort();
  }, [source, tries]);
  return { ...state, retry: () => setTries(tries + 1) };
}

/** As far as its first null move. @param {import("../wire.js").RecordView} record */
function mainLine({ nodes }) {
  const tree = new Tree(nodes);
  const line = tree.path(tree.last(0)).map((at) => nodes[at].uci ?? "");
  return { fen: nodes[0]?.fen, moves: line.includes("") ? line.slice(0, line.indexOf("")) : line };
}

/**
 * @param {string | import("../wire.js").RecordView} source
 * @param {AbortSignal} signal
 * @param {(review: Review) => void} onProgress
 */
async function follow(source, signal, onProgress) {
  const isStored = typeof source === "string";
  const game = isStored
    ? await api("GET /api/games/{id}", { path: { id: source }, signal })
    : undefined;
  const events = isStored
    ? stream("POST /api/games/{id}/review", { path: { id: source }, signal })
    : stream("POST /api/review", { body: mainLine(source), signal });
  /** @type {Review} */
  let review = { fen: "", plies: [], moves: [], game };
  for await (const event of events) {
    if (event.type === "start") review = { ...review, fen: event.fen, plies: event.plies };
    else if (event.type === "moves")
      review = { ...review, moves: [...review.moves, ...event.moves] };
    else review = { ...review, highlights: event };
    onProgress(review);
  }
  if (!review.highlights) throw noAnswer();
}
