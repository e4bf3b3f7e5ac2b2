// Brings the application up in this browser: its tab, its storage, its module.

import { Application } from "./application.js";

/**
 * @typedef {"elsewhere" | "no-storage" | "no-webassembly" | "no-download" | "newer" | "full" | "broken"} Obstacle
 *
 * @typedef {object} Condition
 * @property {number} loaded the share of the module that has come
 * @property {boolean} ready
 * @property {boolean} forgetful the player chose to play with nothing kept
 * @property {Obstacle} [obstacle] it lasts until the page is loaded again
 *
 * @typedef {{address: string, bytes: number}} ModuleFile
 */

/** Two copies of the app on one host share nothing. */
const NAME = `anneau ${new URL(".", document.baseURI).pathname}`;
/** For the page that a reload replaces to let go. */
const LOCK_PATIENCE_MS = 1500;

/** What the player answered to an obstacle, before the page was loaded again. */
const { playHere = false, forgetful = false } = history.state ?? {};
if (playHere) history.replaceState(null, "");

/** @type {Condition} */
export const condition = { loaded: 0, ready: false, forgetful };
/** Sends "change" when the condition does. */
export const conditions = new EventTarget();

/** @type {Application | undefined} */
let current;

/** @param {Partial<Condition>} change */
function report(change) {
  Object.assign(condition, change);
  conditions.dispatchEvent(new Event("change"));
}

/** Nothing is answered from now on, and the page says why. @param {Obstacle} obstacle */
function halt(obstacle) {
  if (!condition.obstacle) report({ obstacle });
  current?.end();
  return /** @type {Promise<never>} */ (new Promise(() => {}));
}

/** @param {{playHere?: boolean, forgetful?: boolean}} answer */
export function startAgain(answer) {
  history.replaceState(answer, "");
  location.reload();
}

/** Without locks, the archive still keeps two tabs from spoiling each other's writes. */
function claimTab() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), LOCK_PATIENCE_MS);
  return new Promise((claimed) => {
    if (!navigator.locks || forgetful) return claimed(undefined);
    const hold = () => new Promise(() => claimed(undefined));
    navigator.locks
      .request(NAME, playHere ? { steal: true } : { signal: patience.signal }, hold)
      .catch((error) => (error?.name === "SecurityError" ? claimed(undefined) : halt("elsewhere")));
  });
}

/** @param {ModuleFile} file */
async function download({ address, bytes }) {
  const module = new Uint8Array(bytes);
  let length = 0;
  try {
    const response = await fetch(address);
    const reader = response.ok ? response.body?.getReader() : undefined;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      module.set(part.value, length);
      length += part.value.length;
      report({ loaded: length / bytes });
    }
  } catch {
    // The length tells.
  }
  if (length < bytes) return halt("no-download");
  return WebAssembly.compile(module).catch(() => halt("no-webassembly"));
}

/**
 * @param {ModuleFile} file
 * @param {string} firstPlayer the id that she gets on a first visit
 * @returns {{isFirstVisit: Promise<boolean>, running: () => Promise<Application>}} `running`
 *   starts the application when first called, and again from what is stored if it has crashed
 */
export function launch(file, firstPlayer) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let module;
  /** @type {Promise<Application> | undefined} */
  let started;

  async function open() {
    if (condition.obstacle) return halt(condition.obstacle);
    const application = new Application();
    current = application;
    const answer = await application.open(forgetful ? null : NAME);
    if (answer.type === "opened") return { application, empty: answer.empty };
    return halt(answer.type === "no-storage" ? "no-storage" : "no-download");
  }

  /** @param {ReturnType<typeof open>} opening */
  async function start(opening) {
    module ??= download(file);
    const { application } = await opening;
    const player = (await first).empty ? firstPlayer : null;
    const answer = await application.start(await module, player);
    const failure = answer.type === "started" ? answer.failure : "crash";
    if (failure === "store-newer") return halt("newer");
    if (failure) return halt(failure === "store-full" ? "full" : "broken");
    report({ ready: true });
    return application;
  }

  const first = globalThis.WebAssembly ? claimTab().then(open) : halt("no-webassembly");
  // A page that comes back from the browser's memory may have lost its lock and its workers.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  return {
    isFirstVisit: first.then(({ empty }) => empty),
    async running() {
      started ??= start(first);
      const awaited = started;
      if ((await awaited).ended && started === awaited) started = start(open());
      return started;
    },
  };
}
