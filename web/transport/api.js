// The page's one way to the application. A route is named as in the OpenAPI description, which
// gives the types of its options and of its answer. Every failure is an `ApiError`.

import { transport } from "./chosen.js";

/** @import { Answer, Arguments, Call, Options, Patience, Route, Watcher } from "./types.js" */

/** Whether the application runs in this browser, where no other device can reach it. */
export const { standalone } = transport;

const TIME_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
let player = "";

/** Names the player of this tab's requests from now on. @param {string} id */
export function actAs(id) {
  player = id;
}

/**
 * @template {Route} R
 * @param {R} route
 * @param {Arguments<R>} options `body` is sent as JSON, or as it is when a Blob
 * @returns {Promise<Answer<R>>}
 */
export function api(route, ...options) {
  return transport.call(callOf(route, options[0]));
}

/**
 * Gives each line of an answer as it comes.
 * @template {Route} R
 * @param {R} route
 * @param {Arguments<R>} options
 * @returns {AsyncGenerator<Answer<R>>}
 */
export function stream(route, ...options) {
  return transport.stream(callOf(route, options[0]));
}

/**
 * Saves an answer as a file.
 * @template {Route} R
 * @param {R} route
 * @param {Arguments<R>} options
 */
export function download(route, ...options) {
  return transport.download(callOf(route, options[0]));
}

/**
 * Follows a socket, through any break, until the watcher's signal ends it.
 * @template {Route} R
 * @param {R} route
 * @param {Options<R>} options
 * @param {Watcher} watcher
 */
export function watch(route, options, watcher) {
  transport.watch(callOf(route, { ...options, query: { player: player || null } }), watcher);
}

/**
 * @param {string} route
 * @param {{path?: Record<string, string | number>, query?: unknown, body?: unknown} & Patience} [options]
 * @returns {Call}
 */
function callOf(route, { path = {}, query, body, ...patience } = {}) {
  const [method, pattern] = route.split(" /");
  const place = pattern.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(path[name]));
  const given = Object.entries(query ?? {}).filter(([, value]) => (value ?? null) !== null);
  /** @type {Record<string, string>} */
  const headers = {
    "Accept-Language": document.documentElement.lang,
    "Anneau-Time-Zone": TIME_ZONE,
    ...(player && { "Anneau-Player": player }),
  };
  const raw = body instanceof Blob || body === undefined;
  if (!raw) headers["Content-Type"] = "application/json";
  return {
    method,
    address: given.length > 0 ? `${place}?${new URLSearchParams(given)}` : place,
    headers,
    body: raw ? body : JSON.stringify(body),
    signal: signalOf(patience),
  };
}

/** @param {Patience} patience */
function signalOf({ signal, timeout }) {
  if (!timeout || signal?.aborted) return signal;
  const either = new AbortController();
  setTimeout(() => either.abort(), timeout);
  signal?.addEventListener("abort", () => either.abort(), { signal: either.signal });
  return either.signal;
}
