// How far a player has come, from each exercise's stars.

import { api } from "../transport/api.js";

/** @typedef {import("../wire.js").LessonSummary} LessonSummary */

export const MOST_STARS = 3;

/**
 * @param {string} profile
 * @param {AbortSignal} signal
 * @returns {Promise<LessonSummary[]>}
 */
export function loadJourney(profile, signal) {
  return api("GET /api/profiles/{id}/lessons", { path: { id: profile }, signal });
}

/** @param {number[]} stars by exercise; 0 for one that is not solved */
export function isFinished(stars) {
  return !stars.includes(0);
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** A lesson's own stars: none until it is finished, then its exercises' mean. @param {number[]} stars */
export function lessonStars(stars) {
  return isFinished(stars) ? Math.round(sum(stars) / stars.length) : 0;
}

/** @param {LessonSummary[]} lessons @returns {[string, LessonSummary[]][]} in the road's order */
export function byLand(lessons) {
  const lands = [...new Set(lessons.map(({ land }) => land))];
  return lands.map((land) => [land, lessons.filter((lesson) => lesson.land === land)]);
}

/** The stars won, and the most that could be. @param {LessonSummary[]} lessons */
export function starCount(lessons) {
  const stars = lessons.flatMap((lesson) => lesson.stars);
  return { count: sum(stars), most: MOST_STARS * stars.length };
}
