import { useLayoutEffect, useState } from "../vendor/preact/index.js";

/**
 * A value that components follow.
 * @template T
 */
export class Store {
  /** @type {Set<(value: T) => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  /** @param {(value: T) => void} listener @returns {() => void} a way to stop */
  follow(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

/** @template T @param {Store<T>} store @returns {T} */
export function useStore(store) {
  const [, setSeen] = useState(store.value);
  useLayoutEffect(() => {
    setSeen(store.value);
    return store.follow(setSeen);
  }, [store]);
  return store.value;
}
