// Where a recorded game comes from. The page never reads a file: it hands the bytes to the server.

import { navigate } from "../shell/router.js";
import { session } from "../shell/session.js";
import { api } from "../transport/api.js";
import { hasCode, refusal } from "../transport/error.js";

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

/** Shows what a file or a text holds: a position, a game, or a list of games. @param {Blob} blob */
export async function openFile(blob) {
  const most = largestFile();
  if (blob.size > most * 2 ** 20) throw refusal({ id: "error-file-too-large", args: { most } });
  try {
    await blob.slice(0, 1).arrayBuffer();
  } catch {
    throw refusal({ id: "files-unreadable", args: {} });
  }
  const { id, position, total } = await api("POST /api/files", { body: blob });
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
 * @param {import("../transport/types.js").Options<"POST /api/files">["query"]} query
 * @param {AbortSignal} signal
 * @returns {Promise<FileView>}
 */
export async function askFile(id, query, signal) {
  try {
    return await api("GET /api/files/{id}", { path: { id }, query, signal });
  } catch (error) {
    if (!(hasCode(error, "file-forgotten") && latest.id === id)) throw error;
    return api("POST /api/files", { query, body: latest.blob, signal });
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
  if (kind === "kept") {
    return { record: await api("GET /api/kept/{id}", { path: { id }, signal }), total: 1 };
  }
  /** @type {FileView | undefined} */
  let file;
  if (kind === "file") {
    file = await askFile(
      id,
      { game: Number(number), letters: letters === "fr" ? "fr" : "en" },
      signal,
    );
  } else if (kind === "game") {
    const body = await api("GET /api/games/{id}/pgn", { path: { id }, signal });
    file = await api("POST /api/files", { query: { game: 1 }, body, signal });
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
