// The file that a player opened last stays in this browser for a day, so that a reload does not
// lose it.

import { withFiles } from "../shell/belongings.js";
import { session } from "../shell/session.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/** @typedef {{player: string, id: string, blob: Blob, until: number}} Remembered */

/** For a browser that refuses storage. @type {Remembered | null} */
let latest = null;

/** @param {string} id @param {Blob} blob */
export async function remember(id, blob) {
  const file = { player: session.value.profile.id, id, blob, until: Date.now() + DAY_MS };
  latest = file;
  await withFiles((files) => files.put(file, file.player));
}

/** @param {string} id @returns {Promise<Blob | null>} */
export async function recall(id) {
  const player = session.value.profile.id;
  const isLatest = latest?.id === id && latest.player === player;
  /** @type {Remembered | undefined} */
  const found = isLatest ? latest : await withFiles((files) => files.get(player));
  if (found && found.until < Date.now()) await withFiles((files) => files.delete(player));
  else if (found?.id === id) return found.blob;
  return null;
}
