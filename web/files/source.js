// Where a recorded game comes from. The page never reads a file: it hands the bytes to the server.

import { ApiError, api } from "../shell/api.js";
import { navigate } from "../shell/router.js";
import { session } from "../shell/session.js";

/**
 * @typedef {import("../wire.js").FileView} FileView
 * @typedef {import("../wire.js").RecordView} Recorded
 */

/** The file opened last, to send again if the server has forgotten it. */
let latest = { id: "", blob: new Blob() };

/** The server's limit, in MB. A browser would send a larger file whole before hearing "no". */
export function largestFile() {
  return session.value.host ? 100 : 10;
}

/** An error of the page's own, shown like the server's. @param {import("../wire.js").Phrase} phrase */
export function refusal(phrase) {
  return new ApiError(422, { error: { code: phrase.id, message: phrase.id, phrase } });
}

/** Shows what a file or a text holds: a position, a game, or a list of games. @param {Blob} blob */
export async function openFile(blob) {
  const most = largestFile();
  if (blob.size > most * 2 ** 20) throw refusal({ id: "error-file-too-large", args: { most } });
  try {
    await blob.slice(0, 1).arrayBuffer();
  } catch {
    throw refusal({ id: "files-unreadable", args: {} });
  }
  /** @type {FileView} */
  const { id, position, total } = await api("POST", "/api/files", blob);
  latest = { id, blob };
  let hash = total === 1 ? `#/view/file/${id}/1` : `#/open/${id}`;
  if (position) hash = `#/editor?${new URLSearchParams({ fen: position })}`;
  if (hash === location.hash) location.reload();
  else navigate(hash);
}

/** @param {string} id @returns {string} empty for a pasted text, and after a reload */
export function fileName(id) {
  return latest.id === id && latest.blob instanceof File ? latest.blob.name : "";
}

/**
 * @param {string} id
 * @param {Record<string, string>} query
 * @param {AbortSignal} signal
 * @returns {Promise<FileView>}
 */
export async function askFile(id, query, signal) {
  const search = new URLSearchParams(query);
  try {
    return await api("GET", `/api/files/${encodeURIComponent(id)}?${search}`, undefined, signal);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404 && latest.id === id)) throw error;
    return api("POST", `/api/files?${search}`, latest.blob, signal);
  }
}

/**
 * The game at an address: `file/ID/NUMBER`, `kept/ID`, or `game/ID` for one played here.
 * @param {string[]} params
 * @param {string | null} letters for a game of a file that can be read two ways
 * @param {AbortSignal} signal
 * @returns {Promise<{record: Recorded, total: number}>} with the number of games in its file
 */
export async function loadRecord([kind, id = "", number = "1"], letters, signal) {
  const path = encodeURIComponent(id);
  if (kind === "kept") {
    return { record: await api("GET", `/api/kept/${path}`, undefined, signal), total: 1 };
  }
  /** @type {FileView | undefined} */
  let file;
  if (kind === "file") {
    file = await askFile(id, { game: number, letters: letters === "fr" ? "fr" : "en" }, signal);
  } else if (kind === "game") {
    const response = await fetch(`/api/games/${path}/pgn`, { signal }).catch(() => null);
    if (!response?.ok) {
      throw new ApiError(response?.status ?? 0, await response?.json().catch(() => null));
    }
    file = await api("POST", "/api/files?game=1", await response.blob(), signal);
  }
  if (!file?.game) throw refusal({ id: "viewer-none", args: {} });
  return { record: file.game, total: file.total };
}

/**
 * Makes the address say what is on show, for a reload or the Back button, with no new visit.
 * @param {Record<string, string>} query empty values are left out
 */
export function noteInAddress(query) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value)).toString();
  try {
    history.replaceState(history.state, "", location.hash.split("?")[0] + (search && `?${search}`));
  } catch {
    // Safari refuses more than a few changes a second, as from a key held down.
  }
}
