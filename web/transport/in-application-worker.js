// The worker that holds the application. It keeps its time and its disk, and passes on the rest.

import { Archive, Overtaken } from "./archive.js";
import { Disk } from "./disk.js";
import { instantiate } from "./module.js";

/** @import { Failure, FromModule, FromWorker, Message, ToModule, ToWorker } from "./messages.js" */

/** @type {(message: Message<FromWorker>) => void} */
const toPage = (message) => postMessage(message);
/** @type {(message: Message<ToModule>) => void} */
let toModule;
let disk = new Disk({ pages: new Map(), size: 0 });
/** @type {Map<number, number>} */
const timers = new Map();

addEventListener("message", (/** @type {MessageEvent<Message<ToWorker>>} */ { data }) => {
  const { head, body, module } = data;
  if (module) toModule = instantiate(module, hear, disk);
  if (head.type === "open") open(head.database);
  else toModule({ head, body });
});

/** @param {string | null} database */
async function open(database) {
  try {
    if (database) {
      const archive = new Archive(database);
      disk = new Disk(await archive.load(), archive);
    }
    toPage({ head: { type: "opened", empty: disk.size === 0 } });
  } catch {
    toPage({ head: { type: "no-storage" } });
  }
}

/** @param {Message<FromModule>} message */
function hear(message) {
  const { head } = message;
  if (head.type === "sleep") timers.set(head.id, setTimeout(answer, head.ms, head.id));
  else if (head.type === "flush") flush(head.id);
  else if (head.type === "cancel" && timers.has(head.id)) forgetTimer(head.id);
  else toPage(message);
}

/** @param {number} id */
function flush(id) {
  /** @param {Error | null} error */
  function fail(error) {
    if (error instanceof Overtaken) throw error;
    answer(id, error?.name === "QuotaExceededError" ? "full" : "failed");
  }
  // On hearing of an error, the page starts afresh from what is stored.
  disk
    .flush()
    .then(() => answer(id), fail)
    .catch(reportError);
}

/** @param {number} id @param {Failure} [failure] */
function answer(id, failure) {
  forgetTimer(id);
  toModule({ head: { type: "answer", id, failure } });
}

/** @param {number} id */
function forgetTimer(id) {
  clearTimeout(timers.get(id));
  timers.delete(id);
}
