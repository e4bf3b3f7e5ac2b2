// SQLite's file, held in memory by the page. A flush makes the pages that changed durable.

const PAGE = 4096;

/** @typedef {Map<number, Uint8Array>} Pages a page is replaced whole, and never changed in place */

export class Disk {
  /** @type {Pages} */
  #changed = new Map();
  /** A write that seemed to fail may have been kept, so its pages go with the next one. */
  #doubtful = /** @type {Set<number>} */ (new Set());
  #flushing = Promise.resolve();
  #durable;
  #archive;

  /**
   * @param {{pages: Pages, size: number}} durable
   * @param {import("./archive.js").Archive} [archive] with none, nothing outlasts the worker
   */
  constructor(durable, archive) {
    this.#durable = durable;
    this.#archive = archive;
    this.size = durable.size;
  }

  /** @param {number} number */
  #page(number) {
    return this.#changed.get(number) ?? this.#durable.pages.get(number) ?? new Uint8Array(PAGE);
  }

  /** @param {Uint8Array} into @param {number} offset @returns {number} how many bytes there were */
  read(into, offset) {
    const length = Math.max(0, Math.min(into.length, this.size - offset));
    for (const { number, within, done, count } of spans(offset, length)) {
      into.set(this.#page(number).subarray(within, within + count), done);
    }
    return length;
  }

  /** @param {Uint8Array} bytes @param {number} offset */
  write(bytes, offset) {
    for (const { number, within, done, count } of spans(offset, bytes.length)) {
      const page = this.#page(number).slice();
      page.set(bytes.subarray(done, done + count), within);
      this.#changed.set(number, page);
    }
    this.size = Math.max(this.size, offset + bytes.length);
  }

  /** @param {number} size */
  truncate(size) {
    this.size = size;
  }

  /** Goes back to what the last flush that succeeded left. */
  revert() {
    this.#changed.clear();
    this.size = this.#durable.size;
  }

  /** Keeps the file as it is now, after any flush that is under way. */
  flush() {
    const [changed, size] = [new Map(this.#changed), this.size];
    const keep = () => this.#keep(changed, size);
    this.#flushing = this.#flushing.then(keep, keep);
    return this.#flushing;
  }

  /** @param {Pages} changed @param {number} size */
  async #keep(changed, size) {
    const { pages } = this.#durable;
    for (const number of changed.keys()) this.#doubtful.add(number);
    if (this.#doubtful.size === 0 && size === this.#durable.size) return;
    const count = Math.ceil(size / PAGE);
    const page = (/** @type {number} */ number) => changed.get(number) ?? pages.get(number);
    await this.#archive?.save({ size, count, page, changed: [...this.#doubtful] });
    this.#doubtful.clear();
    for (const [number, kept] of changed) {
      pages.set(number, kept);
      if (this.#changed.get(number) === kept) this.#changed.delete(number);
    }
    for (let number = count; number * PAGE < this.#durable.size; number++) pages.delete(number);
    this.#durable.size = size;
  }
}

/** Cuts a range of the file at the edges of its pages. @param {number} offset @param {number} length */
function* spans(offset, length) {
  for (let done = 0; done < length; ) {
    const within = (offset + done) % PAGE;
    const count = Math.min(PAGE - within, length - done);
    yield { number: Math.floor((offset + done) / PAGE), within, done, count };
    done += count;
  }
}
