// The file's pages in IndexedDB, each under its number. A save is one strict transaction.

const STORE = "pages";
/** The key of the file's size, and of a stamp that changes with each save. */
const LABEL = "label";

/**
 * @typedef {object} Save
 * @property {number} size
 * @property {number} count of pages
 * @property {number[]} changed
 * @property {(number: number) => Uint8Array | undefined} page
 */

/** Another tab has saved since this one read, so this one's pages no longer fit the others. */
export class Overtaken extends Error {}

export class Archive {
  #name;
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** The last stamp known to be stored, and those tried since. @type {string[]} */
  #stamps = [];

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  async load() {
    /** @type {import("./disk.js").Pages} */
    const pages = new Map();
    const [keys, values] = await this.#transact("readonly", (store) => [
      store.getAllKeys(),
      store.getAll(),
    ]);
    let size = 0;
    for (const [i, key] of keys.result.entries()) {
      const value = values.result[i];
      if (key === LABEL) [size, this.#stamps] = [value.size, [value.stamp]];
      else pages.set(Number(key), value);
    }
    return { pages, size };
  }

  /** @param {Save} save */
  async save({ size, count, changed, page }) {
    const stamp = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.#stamps.push(stamp);
    await this.#transact("readwrite", (store, abort) => {
      const label = store.get(LABEL);
      label.onsuccess = () => {
        if (label.result && !this.#stamps.includes(label.result.stamp))
          return abort(new Overtaken());
        try {
          // With no label, the browser has erased everything meanwhile.
          for (const number of label.result ? changed : Array(count).keys()) {
            if (page(number)) store.put(page(number), number);
          }
          store.delete(IDBKeyRange.bound(count, Infinity));
          store.put({ size, stamp }, LABEL);
        } catch (error) {
          abort(error);
        }
      };
    });
    this.#stamps = [stamp];
  }

  /**
   * Tries twice, since iOS drops the connection of an app that is put away.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore, abort: (cause: unknown) => void) => T} work
   * @returns {Promise<T>} once the transaction is complete
   */
  #transact(mode, work) {
    const attempt = async () => {
      this.#connection ??= await connect(this.#name);
      const transaction = this.#connection.transaction(STORE, mode, { durability: "strict" });
      return new Promise((resolve, reject) => {
        const outcome = work(transaction.objectStore(STORE), (cause) => {
          reject(cause);
          transaction.abort();
        });
        transaction.oncomplete = () => resolve(outcome);
        transaction.onabort = () => reject(transaction.error);
      });
    };
    return attempt().catch(() => {
      this.#connection?.close();
      this.#connection = undefined;
      return attempt();
    });
  }
}

/** @param {string} name @returns {Promise<IDBDatabase>} */
function connect(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}
