// Where the player is in a review, and what the coach says there.

import { wonHere } from "../game/words.js";
import { useLayoutEffect, useState } from "../vendor/preact/index.js";
import { stopsOf } from "./stops.js";

/**
 * @typedef {import("./stream.js").Whose} Whose
 * @typedef {ReturnType<typeof useTour>} Tour
 *
 * @typedef {object} Place
 * @property {number | null} ply how many moves are played; null before the tour and after it
 * @property {number} passed how many of the stops
 * @property {"reading" | "watching" | "retrying"} mode
 */

/** @type {Place} */
const OUTSET = { ply: null, passed: 0, mode: "reading" };
/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {import("./stream.js").Review} review */
export function useTour(review) {
  const you = review.game?.you ?? [];
  const [whose, setWhose] = useState(/** @type {Whose} */ (you.length === 1 ? you[0] : "both"));
  const [place, setPlace] = useState(OUTSET);
  const { ply, passed, mode } = place;
  const stops = stopsOf(review, whose);
  const last = review.plies.length;

  /** @param {number} wanted */
  function goTo(wanted) {
    const to = Math.min(Math.max(wanted, 0), last);
    const stop = stops.findIndex((candidate) => candidate.ply === to);
    setPlace({ ply: to, passed: stop < 0 ? passed : stop + 1, mode: "reading" });
  }

  /** @param {number} by */
  const step = (by) => goTo((ply ?? last) + by);

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = ({ key, target, altKey, metaKey }) => {
      const taken = target instanceof Element && target.closest(".board, input, dialog");
      if (key in KEY_STEPS && !taken && !altKey && !metaKey) step(KEY_STEPS[key]);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return {
    whose,
    stops,
    ply,
    mode,
    /** The move on show, once it is judged. */
    move: ply ? review.moves.at(ply - 1) : undefined,
    isOver: !!review.highlights && ply === null && passed >= stops.length,
    goTo,
    step,
    onward: () => (stops[passed] ? goTo(stops[passed].ply) : setPlace({ ...OUTSET, passed })),
    /** @param {Place["mode"]} next */
    setMode: (next) => setPlace({ ...place, mode: next }),
    /** @param {Whose} next */
    follow(next) {
      setWhose(next);
      setPlace(OUTSET);
    },
  };
}

/** @param {import("./stream.js").Review} review @param {Tour} tour @returns {import("../board/coach.js").Saying} */
export function tourWords({ game, plies, highlights }, { ply, move, stops, isOver }) {
  if (move) {
    const { explanation } = move.scene;
    const isPraise = stops.some((stop) => stop.ply === ply);
    const tone = move.retry ? "danger" : isPraise ? "good" : "info";
    return { ...explanation, rule: null, phrases: [move.headline, ...explanation.phrases], tone };
  }
  if (plies.length === 0) return { phrases: [{ id: "review-no-moves" }] };
  if (ply !== null) return { phrases: [{ id: ply ? "review-not-yet" : "review-start-position" }] };
  if (!highlights) return { phrases: [{ id: "review-working" }] };
  if (isOver) return { phrases: [{ id: "review-finished" }], tone: "good" };
  const count = stops.filter((stop) => stop.number).length;
  const found = { id: "review-found", args: { count } };
  const won = count > 0 && game && wonHere(game);
  return { phrases: won ? [{ id: "review-you-won" }, found] : [found] };
}
