// What can be done with a recorded game: keep it, have it reviewed, print it, take it elsewhere.

import { api } from "../transport/api.js";
import { isLasting } from "../transport/error.js";
import { saveFile } from "../transport/save.js";
import { t } from "../words/words.js";
import { pictureOf } from "./picture.js";

/**
 * @typedef {import("./menu.js").Action} Action
 * @typedef {import("./study.js").Study} Study
 */

/** The address of a game on another page, such as its review. @param {Study} study @param {string} page */
export function addressOn({ record, params }, page) {
  if (record.keptId && params[0] !== "game") return `#/${page}/kept/${record.keptId}`;
  const query = new URLSearchParams(location.hash.split("?")[1]);
  const source = [...query].filter(([name]) =>
    ["letters", "fen", "moves", "silver", "bronze"].includes(name),
  );
  return `#/${[page, ...params].join("/")}${source.length > 0 ? `?${new URLSearchParams(source)}` : ""}`;
}

/**
 * @param {Study} study
 * @param {import("./owl.js").Owl} owl
 * @param {Parameters<typeof pictureOf>[1]} look
 * @returns {Action[]}
 */
export function exportTools(study, owl, look) {
  const { record, tree, at } = study;
  /** @param {string} id */
  const confirm = (id) => owl.tell({ phrases: [{ id }], tone: "good" });
  /** @param {string} kind @param {string} text */
  const copier = (kind, text) => ({
    icon: "copy",
    label: t(`study-copy-${kind}`),
    onClick: async () => confirm((await copy(text)) ? `study-copied-${kind}` : "study-not-copied"),
  });
  const savePicture = () =>
    pictureOf(tree.nodes[at], look).then(
      (blob) => saveFile(blob, `${fileName(record)}.png`),
      owl.refuse,
    );
  const ofPosition = [
    copier("fen", tree.nodes[at].fen),
    { icon: "eye", label: t("study-picture"), onClick: savePicture },
  ];
  if (record.beingPlayed) return [];
  if (record.summary.fault) return ofPosition;

  const keep = () => study.edit({ kind: "keep" }).then(() => confirm("viewer-kept"), owl.refuse);
  const download = () =>
    saveFile(
      new Blob([record.pgn], { type: "application/x-chess-pgn" }),
      `${fileName(record)}.pgn`,
    );
  return [
    ...(study.mayEdit && !record.keptId
      ? [{ icon: "star", label: t("viewer-keep"), onClick: keep }]
      : []),
    { icon: "download", label: t("games-download"), onClick: download },
    { icon: "print", label: t("viewer-sheet"), href: addressOn(study, "sheet") },
    copier("pgn", record.pgn),
    ...ofPosition,
  ];
}

/** Only a secure context has `navigator.clipboard`, and a home network is none. @param {string} text */
async function copy(text) {
  if (navigator.clipboard)
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const done = document.execCommand("copy");
  field.remove();
  return done;
}

/** @param {import("../wire.js").RecordView} record */
function fileName({ summary: { name, players, date } }) {
  const words = (name || `${players.silver} ${players.bronze} ${date}`).match(
    /[\p{L}\p{M}\p{N}]+/gu,
  );
  return [...(words?.join("-") ?? "anneau")].slice(0, 60).join("");
}

/** Where a game could start from, or null when it would be over. @param {Study} study */
export async function startAt({ tree, at }) {
  /** @param {import("../files/play-on.js").Start} start */
  const ifPlaying = async (start) =>
    (await api("POST /api/position", { body: start })).status === "playing" ? start : null;
  try {
    return await ifPlaying(tree.playable(at));
  } catch (error) {
    if (!isLasting(error)) throw error;
    // The record went on past an automatic draw, or is too long: only its position is kept.
    return ifPlaying({ fen: tree.nodes[at].fen, moves: [] });
  }
}
