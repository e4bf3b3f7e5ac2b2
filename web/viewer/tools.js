// What can be done with a recorded game: keep it, have it reviewed, print it, take it elsewhere.

import { showError } from "../shell/errors.js";
import { api } from "../transport/api.js";
import { saveFile } from "../transport/save.js";
import { useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/**
 * @typedef {import("../wire.js").RecordView} Recorded
 * @typedef {import("../game/actions.js").Action} Action
 */

/**
 * @param {{record: Recorded, params: string[], letters: string | null}} game
 * @param {import("./tree.js").Tree} tree
 * @param {() => void} onKept
 * @returns {Action[]}
 */
export function useTools({ record, params, letters }, tree, onKept) {
  const [kept, setKept] = useState("");
  if (record.summary.fault) return [];
  async function keep() {
    await api("POST /api/kept", { body: new Blob([record.pgn]) });
    setKept(record.pgn);
    onKept();
  }
  const review = reviewAddress(record, tree);
  const keeping = {
    icon: kept === record.pgn ? "check" : "star",
    label: t("viewer-keep"),
    onClick: () => keep().catch(showError),
  };
  return [
    ...(params[0] === "file" ? [keeping] : []),
    ...(review ? [{ icon: "chart", label: t("viewer-review"), href: review }] : []),
    { icon: "download", label: t("games-download"), onClick: () => download(record) },
    {
      icon: "print",
      label: t("viewer-sheet"),
      href: `#/sheet/${params.join("/")}${letters ? `?letters=${letters}` : ""}`,
    },
  ];
}

/** The review of the main line, as far as its first null move. @param {Recorded} record @param {import("./tree.js").Tree} tree */
function reviewAddress({ nodes, summary }, tree) {
  const line = tree.path(tree.last(0)).map((at) => nodes[at].uci);
  const moves = (line.includes(null) ? line.slice(0, line.indexOf(null)) : line).join();
  return (
    moves && `#/review?${new URLSearchParams({ fen: nodes[0].fen, moves, ...summary.players })}`
  );
}

/** @param {Recorded} record */
function download({ pgn, summary: { players, date } }) {
  const words = `${players.silver} ${players.bronze} ${date}`.match(/[\p{L}\p{M}\p{N}]+/gu);
  const name = [...(words?.join("-") ?? "anneau")].slice(0, 60).join("");
  saveFile(new Blob([pgn], { type: "application/x-chess-pgn" }), `${name}.pgn`);
}
