// One life of the application's worker and its thinkers, as the page sees it.

import { Thinkers } from "./thinkers.js";

/** @import { FromWorker, Message, ToWorker } from "./messages.js" */
/** @typedef {(message: Message<FromWorker>) => void} Listener */

/** The id of the exchange that opens the disk and starts the module. */
const STARTING = 0;

export class Application {
  #worker = new Worker(new URL("in-application-worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, Listener>} */
  #listeners = new Map();
  #lastId = STARTING;
  /** @type {Thinkers | undefined} */
  #thinkers;
  ended = false;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      console.warn(event.message);
      this.end();
    };
  }

  /** @param {string | null} database null keeps nothing */
  open(database) {
    return this.#exchange({ head: { type: "open", database } });
  }

  /** @param {WebAssembly.Module} module @param {string | null} player the first, to add */
  start(module, player) {
    if (!this.ended) {
      this.#thinkers = new Thinkers(module, (id, body) =>
        this.#post({ head: { type: "answer", id, failure: body ? undefined : "failed" }, body }),
      );
    }
    return this.#exchange({
      head: { type: "start", thinkers: this.#thinkers?.cores ?? 1, player },
      module,
    });
  }

  /**
   * Starts a call or a watch. Its listener always hears an "end", unless it stops first.
   * @param {(id: number) => Message<ToWorker>} request
   * @param {Listener} listener
   * @returns {() => void} a way to stop it
   */
  follow(request, listener) {
    const id = ++this.#lastId;
    this.#listen(id, listener);
    this.#post(request(id));
    return () => this.#listeners.delete(id) && this.#post({ head: { type: "abort", id } });
  }

  end() {
    this.ended = true;
    Object.assign(this.#worker, { onmessage: null }).terminate();
    this.#thinkers?.close();
    for (const id of [...this.#listeners.keys()]) this.#hear({ head: { type: "end", id } });
  }

  /** @param {Message<ToWorker>} message @returns {Promise<FromWorker>} */
  #exchange(message) {
    return new Promise((resolve) => {
      this.#listen(STARTING, ({ head }) => resolve(head));
      this.#post(message);
    });
  }

  /** @param {number} id @param {Listener} listener */
  #listen(id, listener) {
    this.#listeners.set(id, listener);
    if (this.ended) queueMicrotask(() => this.end());
  }

  /** @param {Message<ToWorker>} message */
  #post(message) {
    this.#worker.postMessage(message);
  }

  /** @param {Message<FromWorker>} message */
  #hear(message) {
    const { head, body } = message;
    if (head.type === "think") return this.#thinkers?.think({ ...head, body });
    if (head.type === "cancel") return this.#thinkers?.cancel(head.id);
    const id = "id" in head ? head.id : STARTING;
    const listener = this.#listeners.get(id);
    if (head.type === "end") this.#listeners.delete(id);
    listener?.(message);
  }
}
