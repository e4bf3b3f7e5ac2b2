// The road: the lessons, and the real games between them.

import { isFinished, sum } from "./progress.js";

/**
 * @typedef {import("./progress.js").LessonSummary} LessonSummary
 * @typedef {{lesson: LessonSummary, number: number, done: boolean}} LessonStop
 * @typedef {{game: "first" | "last", done: boolean}} GameStop
 * @typedef {LessonStop | GameStop} Stop
 */

/**
 * The last game must be won. An earlier one need only be played, and may be passed over.
 * @param {LessonSummary[]} lessons
 * @param {{wins: number, draws: number, losses: number} | null} results against the first
 *   opponent; null for a guest who may not start games
 * @returns {{stops: Stop[], next?: Stop}} no `next` at the journey's end
 */
export function roadOf(lessons, results) {
  /** @type {Stop[]} */
  const stops = [];
  /** @type {Stop | undefined} */
  let next;
  for (const [i, lesson] of lessons.entries()) {
    const stop = { lesson, number: i + 1, done: isFinished(lesson.stars) };
    stops.push(stop);
    if (!stop.done) next ??= stop;
    if (!lesson.game || !results) continue;
    const later = lessons.slice(i + 1);
    const { wins, draws, losses } = results;
    /** @type {GameStop} */
    const game = later.length
      ? { game: "first", done: wins + draws + losses > 0 }
      : { game: "last", done: wins > 0 && !next };
    stops.push(game);
    if (!game.done && !later.some(({ stars }) => sum(stars) > 0)) next ??= game;
  }
  return { stops, next };
}
