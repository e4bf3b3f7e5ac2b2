// Reads a review as the server finds it.

import { ApiError, api } from "../shell/api.js";
import { useEffect, useState } from "../vendor/preact/index.js";

/**
 * @typedef {import("../wire.js").ReviewEvent} ReviewEvent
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
  const path = id && `/api/games/${encodeURIComponent(id)}`;
  const game = path ? await api("GET", path, undefined, signal) : undefined;
  const moves = query.get("moves")?.split(/[ ,]/).filter(Boolean) ?? [];
  const body = path ? {} : { fen: query.get("fen"), moves };
  /** @type {Review} */
  let review = { fen: "", plies: [], moves: [], game };
  for await (const event of events(`${path ?? "/api"}/review`, body, signal)) {
    if (event.type === "start") review = { ...review, fen: event.fen, plies: event.plies };
    else if (event.type === "moves")
      review = { ...review, moves: [...review.moves, ...event.moves] };
    else review = { ...review, highlights: event };
    onProgress(review);
  }
  if (!review.highlights) throw new ApiError(0, null);
}

/** @param {string} path @param {object} body @param {AbortSignal} signal @returns {AsyncGenerator<ReviewEvent>} */
async function* events(path, body, signal) {
  const lost = () => Promise.reject(new ApiError(0, null));
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body), signal };
  const response = await fetch(path, request).catch(lost);
  if (!response.ok || !response.body) {
    throw new ApiError(response.status, await response.json().catch(() => null));
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { done, value } = await reader.read().catch(lost);
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}
