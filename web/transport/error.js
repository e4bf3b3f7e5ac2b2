/** Failures that the same request may not meet a moment later. */
const PASSING = ["no-answer", "bad-answer", "busy", "too-fast", "too-many-guesses", "internal"];

export class ApiError extends Error {
  /** @param {Pick<import("../wire.js").ErrorBody, "error" | "refused">} body */
  constructor({ error, refused }) {
    super(error.message);
    this.code = error.code;
    this.refused = refused;
    this.phrase = error.phrase;
  }

  /** Whether trying again can help. */
  get passing() {
    return PASSING.includes(this.code) || this.code.startsWith("store-");
  }
}

/**
 * An error of the page's own, shown like the application's.
 * @param {import("../wire.js").Phrase} phrase
 * @param {string} [code]
 */
export function refusal(phrase, code = phrase.id) {
  return new ApiError({ error: { code, message: code, phrase } });
}

/** The request may or may not have arrived. */
export function noAnswer() {
  return refusal({ id: "shell-unreachable", args: {} }, "no-answer");
}

/** @param {unknown} error @param {string[]} codes @returns {error is ApiError} */
export function hasCode(error, ...codes) {
  return error instanceof ApiError && codes.includes(error.code);
}

/** Whether the same request would be refused again. @param {unknown} error */
export function isLasting(error) {
  return error instanceof ApiError && !error.passing;
}
