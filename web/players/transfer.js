// Saving a copy of the players, and bringing one in.

import { showError } from "../shell/errors.js";
import { playerName } from "../shell/identity.js";
import { openSession } from "../shell/session.js";
import { api, download } from "../transport/api.js";
import { hasCode } from "../transport/error.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { h, useRef, useState } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";

/**
 * @typedef {import("../words/words.js").Phrase} Phrase
 * @typedef {(news: Phrase | null) => void} Tell
 */

/** One player's file or, with no id, the whole household's. @param {string} [id] */
export async function saveCopy(id) {
  if (id) await download("GET /api/profiles/{id}/export", { path: { id } });
  else await download("GET /api/household/export");
  await openSession();
}

export function SaveHousehold() {
  const onClick = () => saveCopy().catch(showError);
  return h(Button, { icon: "download", label: t("players-export-all"), onClick });
}

/** When a player's file was last saved, as a sentence. @param {import("../wire.js").Profile} profile */
export function lastCopy({ savedAt }) {
  if (!savedAt) return t("players-never-saved");
  const date = new Date(savedAt).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "long",
  });
  return t("players-saved", { date });
}

/** Into this household, or else into a class. @param {{tell: Tell, group?: string}} props */
export function OpenCopy({ tell, group }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [doubt, setDoubt] = useState(/** @type {{file: Blob, question: Phrase} | null} */ (null));

  /** @param {Blob} file @param {"ask" | "merge" | "copy"} known */
  async function bringIn(file, known) {
    setDoubt(null);
    showError(null);
    tell({ id: "players-importing", args: {} });
    try {
      const query = { known, class: group };
      const imported = await api("POST /api/profiles/import", { query, body: file });
      await openSession();
      tell(newsOf(imported));
    } catch (error) {
      tell(null);
      if (hasCode(error, "already-here", "same-name")) setDoubt({ file, question: error.phrase });
      else showError(error);
    }
  }

  /** @param {{currentTarget: HTMLInputElement}} event */
  function onChange({ currentTarget }) {
    const file = currentTarget.files?.[0];
    // So that the same file can be chosen again.
    currentTarget.value = "";
    if (file) bringIn(file, "ask");
  }

  return [
    h(Button, {
      icon: "upload",
      label: t("players-import"),
      onClick: () => input.current?.click(),
    }),
    h("input", { type: "file", hidden: true, ref: input, onChange }),
    doubt &&
      h(
        Dialog,
        { title: t("players-merge-title"), onClose: () => setDoubt(null) },
        h("p", null, say(doubt.question)),
        h("p", { class: "soft" }, t("players-merge-text")),
        h(
          "div",
          { class: "stack" },
          h(Button, {
            icon: "check",
            label: t("players-merge"),
            kind: "primary",
            onClick: () => bringIn(doubt.file, "merge"),
          }),
          h(Button, {
            icon: "plus",
            label: t("players-copy"),
            onClick: () => bringIn(doubt.file, "copy"),
          }),
        ),
      ),
  ];
}

/** @param {import("../wire.js").Imported} imported @returns {Phrase} */
function newsOf({ players, merged, newGames }) {
  const args = {
    names: players.map(playerName).join(", "),
    count: players.length,
    games: newGames,
  };
  return { id: merged > 0 ? "players-merged" : "players-imported", args };
}
