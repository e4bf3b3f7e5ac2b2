// The workers that think. The page makes them, since a worker cannot before iOS 16.

/**
 * @typedef {{id: number, priority: import("./messages.js").Priority, body?: Uint8Array}} Job
 * @typedef {{worker: Worker, job?: Job}} Thinker
 */

/** Each holds a few tens of megabytes, and an old tablet has few to give. */
const MOST_CORES = 4;

export class Thinkers {
  /** Reviews get this many workers. One more is kept for play, which so never waits for them. */
  cores = Math.min(navigator.hardwareConcurrency || 2, MOST_CORES);
  /** @type {Thinker[]} */
  #thinkers = [];
  /** @type {Job[]} */
  #waiting = [];
  #module;
  #onThought;

  /**
   * @param {WebAssembly.Module} module
   * @param {(id: number, thought?: Uint8Array<ArrayBuffer>) => void} onThought with none, it failed
   */
  constructor(module, onThought) {
    this.#module = module;
    this.#onThought = onThought;
    this.#hire();
  }

  /** @param {Job} job */
  think(job) {
    this.#waiting.push(job);
    this.#assign();
  }

  /** A worker hears nothing while it thinks, so it is ended. @param {number} id */
  cancel(id) {
    this.#waiting = this.#waiting.filter((job) => job.id !== id);
    const thinker = this.#thinkers.find(({ job }) => job?.id === id);
    if (thinker) this.#dismiss(thinker);
    // The jobs of a review are cancelled together: none should start only to be ended.
    setTimeout(() => this.#assign());
  }

  close() {
    this.#waiting = [];
    for (const thinker of this.#thinkers) this.#dismiss(thinker);
  }

  #assign() {
    for (;;) {
      const busy = this.#thinkers.filter(({ job }) => job).length;
      const urgent = this.#waiting.find(({ priority }) => priority === "play");
      const job = urgent ?? this.#waiting[0];
      if (!job || busy >= this.cores + (urgent ? 1 : 0)) return;
      this.#waiting.splice(this.#waiting.indexOf(job), 1);
      const thinker = this.#thinkers.find((other) => !other.job) ?? this.#hire();
      thinker.job = job;
      thinker.worker.postMessage({ head: { type: "perform" }, body: job.body });
    }
  }

  #hire() {
    const worker = new Worker(new URL("in-thinker-worker.js", import.meta.url), { type: "module" });
    /** @type {Thinker} */
    const thinker = { worker };
    /** @param {Uint8Array<ArrayBuffer>} [thought] */
    const finish = (thought) => {
      if (thinker.job) this.#onThought(thinker.job.id, thought);
      thinker.job = undefined;
      this.#assign();
    };
    worker.onmessage = ({ data: { body } }) => finish(body.length > 0 ? body : undefined);
    worker.onerror = () => {
      this.#dismiss(thinker);
      finish();
    };
    worker.postMessage({ module: this.#module });
    this.#thinkers.push(thinker);
    return thinker;
  }

  /** @param {Thinker} thinker */
  #dismiss(thinker) {
    Object.assign(thinker.worker, { onmessage: null, onerror: null }).terminate();
    this.#thinkers = this.#thinkers.filter((other) => other !== thinker);
  }
}
