// Reads a review as the coach finds it.

import { api, stream } from "../transport/api.js";
import { noAnswer } from "../transport/error.js";
import { useEffect, useState } from "../vendor/preact/index.js";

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

/** @param {string | undefined} id a stored game @param {URLSearchParams} query or else its moves */
export function useReview(id, query) {
  const [state, setState] = useState(/** @type {{review?: Review, error?: unknown}} */ ({}));
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const abort = new AbortController();
    follow(id, query, abort.signal, (review) => setState({ review })).catch(
      (error) => abort.signal.aborted || setState({ error }),
    );
    return () => abort.abort();
  }, [tries]);
  return { ...state, retry: () => setTries(tries + 1) };
}

/**
 * @param {string | undefined} id
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @param {(review: Review) => void} onProgress
 */
async function follow(id, query, signal, onProgress) {
  const game = id ? await api("GET /api/games/{id}", { path: { id }, signal }) : undefined;
  const moves = query.get("moves")?.split(/[ ,]/).filter(Boolean) ?? [];
  const events = id
    ? stream("POST /api/games/{id}/review", { path: { id }, signal })
    : stream("POST /api/review", { body: { fen: query.get("fen"), moves }, signal });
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
