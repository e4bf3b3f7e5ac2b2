// In a worker: runs the WebAssembly module, and lends it what crates/browser/src/script.rs asks.

/** @import { FromModule, Message, ToModule } from "./messages.js" */

const NOTHING = new Uint8Array();

/**
 * @param {WebAssembly.Module} module
 * @param {(message: Message<FromModule>) => void} onMessage it must not answer before it returns
 * @param {import("./disk.js").Disk} [disk] a thinker has none
 * @returns {(message: Message<ToModule>) => void}
 */
export function instantiate(module, onMessage, disk) {
  /** @type {Uint8Array[]} */
  let arriving = [];
  /** Addresses come signed. @param {number} at @param {number} length */
  const bytes = (at, length) => new Uint8Array(memory.buffer, at >>> 0, length);

  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const script = {
    fill_message(...places) {
      for (const [i, part] of arriving.entries()) bytes(places[i], part.length).set(part);
    },
    read_message(headAt, headLength, at, length) {
      const head = JSON.parse(new TextDecoder().decode(bytes(headAt, headLength)));
      if (head.type === "panic") console.error(new TextDecoder().decode(bytes(at, length)));
      else onMessage({ head, body: bytes(at, length).slice() });
    },
    fill_random: (at, length) => crypto.getRandomValues(bytes(at, length)),
    date: () => Date.now(),
    elapsed: () => performance.now(),
    disk_read: (at, length, offset) => disk?.read(bytes(at, length), offset),
    disk_write: (at, length, offset) => disk?.write(bytes(at, length), offset),
    disk_size: () => disk?.size,
    disk_truncate: (size) => disk?.truncate(size),
    disk_revert: () => disk?.revert(),
  };

  const { memory, receive } =
    /** @type {{memory: WebAssembly.Memory, receive: (head: number, body: number) => void}} */ (
      new WebAssembly.Instance(module, { script }).exports
    );
  return ({ head, body = NOTHING }) => {
    arriving = [new TextEncoder().encode(JSON.stringify(head)), body];
    receive(arriving[0].length, body.length);
    arriving = [];
  };
}
