// Where the player is in a review, and what the coach says there.

import { wonHere } from "../game/words.js";
import { usePlace } from "../shell/place.js";
import { useLayoutEffect, useMemo } from "../vendor/preact/index.js";
import { openingPhrases, quoted } from "../viewer/words.js";
import { stopsOf } from "./stops.js";

/**
 * @typedef {import("./stream.js").Whose} Whose
 * @typedef {import("./stream.js").Review} Review
 * @typedef {import("../viewer/study.js").Study} Study
 * @typedef {"reading" | "watching" | "retrying"} Mode
 * @typedef {ReturnType<typeof useTour>} Tour
 */

/** @type {Whose[]} */
export const WHOSE = ["silver", "both", "bronze"];
/** @type {Mode[]} */
const MODES = ["watching", "retrying"];

/** The study's node after each number of reviewed moves. @param {Review} review @param {Study["tree"]} tree */
export function reviewedPath({ plies }, tree) {
  return tree.follow(plies.map(({ uci }) => uci));
}

/** All of her place is in the address. @param {Review} review @param {Study} study */
export function useTour(review, study) {
  const you = review.game?.you ?? [];
  const [chosen, setWhose] = usePlace("whose");
  const [count, setPassed] = usePlace("passed");
  const [doing, setDoing] = usePlace("doing");
  const whose = WHOSE.find((one) => one === chosen) ?? (you.length === 1 ? you[0] : "both");
  const path = useMemo(() => reviewedPath(review, study.tree), [review.plies, study.tree]);
  const stops = stopsOf(review, whose).filter(({ ply }) => ply < path.length);
  const played = path.indexOf(study.at);
  /** How many moves are played; null before the tour, after it, and in a variation. */
  const ply = study.isResting || played < 0 ? null : played;
  const stop = stops.findIndex((candidate) => candidate.ply === ply);
  const passed = stop < 0 ? Number(count) || 0 : stop + 1;

  useLayoutEffect(() => {
    if (stop >= 0) setPassed(String(passed));
  }, [stop]);
  useLayoutEffect(() => {
    if (doing && !doing.endsWith(`-${ply}`)) setDoing(null);
  }, [ply]);

  /** @param {number} to */
  const goTo = (to) => study.goTo(path[Math.min(Math.max(to, 0), path.length - 1)]);
  return {
    whose,
    stops,
    ply,
    path,
    isOnPath: played >= 0,
    mode: MODES.find((mode) => doing === `${mode}-${ply}`) ?? "reading",
    /** The move on show, once it is judged. */
    move: ply ? review.moves.at(ply - 1) : undefined,
    isOver: !!review.highlights && study.isResting && passed >= stops.length,
    goTo,
    onward: () => (stops[passed] ? goTo(stops[passed].ply) : study.goTo(null)),
    /** @param {Mode} next */
    setMode: (next) => setDoing(next === "reading" ? null : `${next}-${ply}`),
    /** @param {Whose} next */
    follow(next) {
      setWhose(next);
      setPassed(null);
      study.goTo(null);
    },
  };
}

/**
 * @param {Review} review @param {Tour} tour @param {Study} study @param {"en" | "fr"} lang
 * @returns {import("../board/coach.js").Saying}
 */
export function tourWords(
  { game, plies, highlights },
  { ply, move, stops, isOver },
  { record, at },
  lang,
) {
  if (move) {
    const { explanation } = move.scene;
    const isPraise = stops.some((stop) => stop.ply === ply);
    const tone = move.retry ? "danger" : isPraise ? "good" : "info";
    // A fault has enough to say for itself.
    const asides = [
      ...(move.retry ? [] : openingPhrases(record, at, lang)),
      ...quoted(record.nodes[at].comment),
    ];
    return {
      ...explanation,
      rule: null,
      phrases: [move.headline, ...explanation.phrases, ...asides],
      tone,
    };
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
