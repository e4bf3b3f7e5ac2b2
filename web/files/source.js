// Where a recorded game comes from. The page never reads a file: it hands the bytes to the server.

import { navigate } from "../shell/router.js";
import { session } from "../shell/session.js";
import { api } from "../transport/api.js";
import { hasCode, refusal } from "../transport/error.js";
import { recall, remember } from "./remembered.js";

/**
 * @typedef {import("../wire.js").FileView} FileView
 * @typedef {import("../wire.js").RecordView} Recorded
 */

/** The server's limit, in MB. A browser would send a larger file whole before hearing "no". */
export function largestFile() {
  return session.value.host ? 100 : 10;
}

/**
 * Shows what a file or a text holds: a position, a game, or a list of games. A text with a fault
 * opens where it can be mended.
 * @param {Blob} blob
 */
export async function openFile(blob) {
  const most = largestFile();
  if (blob.size > most * 2 ** 20) throw refusal({ id: "error-file-too-large", args: { most } });
  try {
    await blob.slice(0, 1).arrayBuffer();
  } catch {
    throw refusal({ id: "files-unreadable", args: {} });
  }
  const { id, position, total, firstBroken, mendable } = await api("POST /api/files", {
    body: blob,
  });
  await remember(id, blob);
  let hash = total === 1 ? `#/view/file/${id}/1` : `#/open/${id}`;
  if (firstBroken && mendable && !(blob instanceof File)) hash = `#/open/${id}/${firstBroken}`;
  if (position) hash = `#/editor?${new URLSearchParams({ fen: position })}`;
  if (hash === location.hash) location.reload();
  else navigate(hash);
}

/** @param {string} id @returns {Promise<string>} empty for a pasted text */
export async function fileName(id) {
  const blob = await recall(id);
  return blob instanceof File ? blob.name : "";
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
    const body = hasCode(error, "file-forgotten") && (await recall(id));
    if (!body) throw error;
    return api("POST /api/files", { query, body, signal });
  }
}

/**
 * The game at an address: `file/ID/NUMBER`, `kept/ID`, `game/ID` for one played here, or else the
 * query's `fen` and `moves`. The query's `kept` names the copy that holds a player's notes on it.
 * @param {string[]} params
 * @param {URLSearchParams} query its `letters` are those of a game that can be read two ways
 * @param {AbortSignal} signal
 * @returns {Promise<{record: Recorded, file?: FileView}>}
 */
export async function loadRecord([kind, id = "", number = "1"], query, signal) {
  const kept = kind === "kept" ? id : query.get("kept");
  const keptCopy = () => api("GET /api/kept/{id}", { path: { id: kept ?? "" }, signal });
  if (kept) return { record: await keptCopy() };
  if (kind === "game") {
    return { record: await api("GET /api/games/{id}/record", { path: { id }, signal }) };
  }
  if (kind === "file") {
    const letters = query.get("letters") ?? undefined;
    const file = await askFile(id, { game: Number(number), letters }, signal);
    if (file.game) return { record: file.game, file };
  }
  if (kind) throw refusal({ id: "viewer-none", args: {} });
  const moves = query.get("moves")?.split(/[ ,]/).filter(Boolean) ?? [];
  const [fen, silver, bronze] = ["fen", "silver", "bronze"].map((name) => query.get(name));
  const body = { fen, moves, silver, bronze };
  return { record: await api("POST /api/records", { body, signal }) };
}
