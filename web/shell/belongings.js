// What this browser keeps for a player. Her sibling does not find it, and it goes when she is no
// longer among the device's players: signed out, or erased. With storage refused or full, as in
// some private windows, nothing is kept and nothing fails.

/** Two copies of the app on one host share nothing. */
const APP = `anneau ${new URL(".", document.baseURI).pathname} `;
const TAB_PLAYER = `${APP}player`;
const OWNED = `${APP}of `;

let player = "";
/** @type {string[]} */
let players = [];

/** @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {() => Storage} storage */
function keptIn(storage) {
  /** @param {string} name @param {string} owner */
  const keyOf = (name, owner) => `${OWNED}${owner} ${name}`;
  return {
    /** @param {string} name @returns {any} null when nothing is kept */
    get: (name, owner = player) =>
      attempt(() => JSON.parse(storage().getItem(keyOf(name, owner)) ?? "")) ?? null,
    /** @param {string} name @param {unknown} value null removes it */
    set(name, value, owner = player) {
      attempt(() =>
        value === null || !players.includes(owner)
          ? storage().removeItem(keyOf(name, owner))
          : storage().setItem(keyOf(name, owner), JSON.stringify(value)),
      );
    },
    sweep() {
      for (const key of attempt(() => Object.keys(storage())) ?? []) {
        const isLeft =
          key.startsWith(OWNED) && !players.some((id) => key.startsWith(keyOf("", id)));
        if (isLeft) storage().removeItem(key);
      }
    },
  };
}

export const inTab = keptIn(() => sessionStorage);
export const onDevice = keptIn(() => localStorage);

/** With this visit of the page, which a reload or Back returns to. */
export const inVisit = {
  /** @param {string} name @returns {any} */
  get: (name) => history.state?.[`${player} ${name}`],
  /** @param {string} name @param {unknown} value */
  set(name, value) {
    history.replaceState({ ...history.state, [`${player} ${name}`]: value }, "");
  },
};

/**
 * One entry for each player, under her id.
 * @template T
 * @param {(files: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T | undefined>}
 */
export function withFiles(ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${APP}files`);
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

/** @param {IDBObjectStore} files */
function sweepFiles(files) {
  const owners = files.getAllKeys();
  owners.onsuccess = () => {
    for (const owner of owners.result) if (!players.includes(String(owner))) files.delete(owner);
  };
  return owners;
}

/** Whose tab this was before a reload. Empty in a new one. */
export function tabPlayer() {
  return attempt(() => sessionStorage.getItem(TAB_PLAYER)) ?? "";
}

/** @param {import("../wire.js").Session} session */
export function keepOnlyFor({ profile, profiles }) {
  [player, players] = [profile.id, profiles.map(({ id }) => id)];
  attempt(() => sessionStorage.setItem(TAB_PLAYER, player));
  inTab.sweep();
  onDevice.sweep();
  withFiles(sweepFiles);
}
