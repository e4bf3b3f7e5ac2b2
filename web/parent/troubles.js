// What still trips a player, from their lessons and from the rows of their progress.

import { isFinished, MOST_STARS, sum } from "../journey/progress.js";

/**
 * @typedef {import("../wire.js").ProgressRow} ProgressRow
 * @typedef {import("../journey/progress.js").LessonSummary} LessonSummary
 * @typedef {import("../words/words.js").Phrase} Phrase
 * @typedef {{title: Phrase, detail: Phrase, rule?: string, lesson?: string, theme?: string}} Trouble
 */

/** A slip that has not come back for this long is taken as outgrown. */
export const RECENT_DAYS = 30;
const DAY_MS = 86_400_000;
const RECENT_REVIEWS = 10;
const MOST_SHOWN = 4;

/** Each topic, with the refusals' reasons that show it is not yet understood. */
const REFUSED = [
  { id: "turn", reasons: /^(not-your-piece|empty-square)$/, rule: "R1" },
  { id: "shape", reasons: /^wrong-shape$/, rule: "R5" },
  { id: "blocked", reasons: /^(blocked|own-piece)$/, rule: "R10", lesson: "rook" },
  { id: "pawn", reasons: /^pawn-(backward|double-step|blocked)$/, rule: "R5", lesson: "pawn" },
  { id: "pawn-capture", reasons: /^pawn-nothing-to-capture$/, rule: "R6", lesson: "pawn-capture" },
  { id: "promotion", reasons: /^promotion-/, rule: "R7", lesson: "promotion" },
  { id: "en-passant", reasons: /^en-passant-/, rule: "R14", lesson: "en-passant" },
  { id: "castling", reasons: /^castle-/, rule: "R15", lesson: "castling" },
  { id: "king", reasons: /^king-into-check$/, rule: "R13", lesson: "safe-steps" },
  { id: "check", reasons: /^still-in-check$/, rule: "R17", lesson: "escape" },
  { id: "pinned", reasons: /^pinned$/, rule: "R13", lesson: "pin" },
];

/** The causes that a review names, each with the lesson that deals with it. */
const CAUSES = {
  hanging: "danger",
  exchange: "guard",
  "bad-trade": "strongest",
  fork: "fork",
  pin: "pin",
  skewer: "skewer",
  discovered: undefined,
  "missed-capture": "strongest",
  "missed-mate": "mate",
  "allowed-mate": "mate",
  stalemate: "stalemate",
};

/** The puzzles' themes, likewise. */
const THEMES = {
  mateIn1: "mate",
  mateIn2: "mate",
  mate: "two-rooks",
  hangingPiece: "strongest",
  material: "strongest",
  fork: "fork",
  pin: "pin",
  skewer: "skewer",
  discoveredAttack: undefined,
};

/**
 * A count inside a row's value, which an imported file may have filled with anything.
 * @param {ProgressRow | undefined} row
 * @param {string[]} path
 * @returns {number}
 */
export function countIn(row, ...path) {
  const count = path.reduce((value, field) => Object(value)[field], row?.value);
  return typeof count === "number" && Number.isSafeInteger(count) && count > 0 ? count : 0;
}

/** How the puzzles have gone. @param {ProgressRow[]} rows */
export function standingOf(rows) {
  return rows.find(({ kind, key }) => kind === "puzzles" && key === "standing");
}

/** @template T @param {T[]} items @param {(item: T) => number} weigh @returns {T[]} */
function heaviest(items, weigh) {
  const weighty = items.filter((item) => weigh(item) > 0);
  return weighty.sort((a, b) => weigh(b) - weigh(a)).slice(0, MOST_SHOWN);
}

/** @param {LessonSummary[]} lessons @returns {Trouble[]} */
export function lessonTroubles(lessons) {
  /** @param {LessonSummary} lesson */
  const shaky = ({ stars }) => stars.filter((count) => count > 0 && count < MOST_STARS).length;
  // One slip is how anybody learns.
  /** @param {LessonSummary} lesson */
  const weight = (lesson) =>
    lesson.slips > 1 || shaky(lesson) > 1 ? lesson.slips + shaky(lesson) : 0;
  return heaviest(lessons, weight).map((lesson) => ({
    title: { id: `lesson-${lesson.id}` },
    detail: {
      id: "parent-lesson-trouble",
      args: {
        slips: lesson.slips,
        shaky: shaky(lesson),
        state: isFinished(lesson.stars) ? "finished" : "begun",
      },
    },
    lesson: lesson.id,
  }));
}

/** @param {ProgressRow[]} rows @param {string} lang @returns {Trouble[]} */
export function refusalTroubles(rows, lang) {
  const topics = REFUSED.map((topic) => {
    const own = rows.filter(({ kind, key }) => kind === "refusal" && topic.reasons.test(key));
    const last = Math.min(Math.max(0, ...own.map(({ updatedAt }) => updatedAt)), Date.now());
    return { ...topic, last, count: sum(own.map((row) => countIn(row, "count"))) };
  });
  const recent = topics.filter(({ last }) => Date.now() - last < RECENT_DAYS * DAY_MS);
  return heaviest(recent, ({ count }) => count).map(({ id, count, last, rule, lesson }) => ({
    title: { id: `parent-refused-${id}` },
    detail: {
      id: "parent-refused-times",
      args: { count, date: new Date(last).toLocaleDateString(lang, { dateStyle: "medium" }) },
    },
    rule,
    lesson,
  }));
}

/** @param {ProgressRow[]} rows @returns {Trouble[]} */
export function mistakeTroubles(rows) {
  const reviews = rows
    .filter(({ kind }) => kind === "review")
    .sort((a, b) => b.updatedAt - a.updatedAt)
    .slice(0, RECENT_REVIEWS);
  const causes = Object.entries(CAUSES).map(([cause, lesson]) => ({
    cause,
    lesson,
    count: sum(reviews.map((row) => countIn(row, "causes", cause))),
  }));
  return heaviest(causes, ({ count }) => count).map(({ cause, count, lesson }) => ({
    title: { id: `cause-${cause}` },
    detail: { id: "parent-mistake-times", args: { count, games: reviews.length } },
    lesson,
  }));
}

/** The themes in which the puzzles are missed as often as solved. @param {ProgressRow[]} rows */
export function puzzleTroubles(rows) {
  const standing = standingOf(rows);
  const themes = Object.entries(THEMES).map(([theme, lesson]) => {
    const [solved, tried] = ["solved", "tried"].map((n) => countIn(standing, "themes", theme, n));
    return { theme, lesson, solved, tried, missed: tried - solved };
  });
  const hard = themes.filter(({ solved, missed }) => missed > 1 && missed >= solved);
  return heaviest(hard, ({ missed }) => missed).map(({ theme, lesson, solved, tried }) => ({
    title: { id: `puzzle-theme-${theme}` },
    detail: { id: "parent-puzzle-trouble", args: { solved, tried } },
    lesson,
    theme,
  }));
}
