// The file opened last stays in this browser for a day, so that a reload does not lose it.

const DAY_MS = 24 * 60 * 60 * 1000;

/** @typedef {{id: string, blob: Blob, until: number}} Remembered */

/** @type {Remembered | null} */
let latest = null;

/**
 * Nothing when the browser refuses storage, as some do in a private window.
 * @template T
 * @param {(files: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T | undefined>}
 */
function withFiles(ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("anneau-opened-file");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", "readwrite");
      const request = ask(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);
}

/** @param {string} id @param {Blob} blob */
export async function remember(id, blob) {
  latest = { id, blob, until: Date.now() + DAY_MS };
  await withFiles((files) => files.put(latest, "latest"));
}

/** @param {string} id @returns {Promise<Blob | null>} */
export async function recall(id) {
  /** @type {Remembered | undefined} */
  const found = latest?.id === id ? latest : await withFiles((files) => files.get("latest"));
  if (found && found.until < Date.now()) await withFiles((files) => files.clear());
  else if (found?.id === id) return found.blob;
  return null;
}

/** What is being typed in this tab. @param {string} name @returns {string | null} */
export function draft(name) {
  try {
    return sessionStorage.getItem(`anneau-${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} text */
export function keepDraft(name, text) {
  try {
    sessionStorage.setItem(`anneau-${name}`, text);
  } catch {
    // With no room, the text is still in its field.
  }
}
