// The computer's seat on the set-up page.

import { Figurine } from "../art/figurine.js";
import { opponentName } from "../game/opponent-name.js";
import { useLoad } from "../shell/load.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { loadLadder, opponentPiece } from "./ladder.js";

/** All of them, and the chosen one. @param {string | null} id none in a game of two */
export function useOpponents(id) {
  const { data } = useLoad(async (signal) => (id ? loadLadder(signal) : null), [!id]);
  const all = data?.opponents ?? [];
  const chosen = all.find((opponent) => opponent.id === id);
  return { all, chosen, name: chosen ? opponentName(chosen) : "" };
}

/** @param {ReturnType<typeof useOpponents> & {onChange: (id: string) => void}} props */
export function OpponentField({ all, chosen, onChange }) {
  return h(
    "label",
    { class: "field setup-player" },
    chosen && h(Figurine, { piece: opponentPiece(chosen) }),
    t("opponents-choose"),
    h(
      "select",
      {
        value: chosen?.id ?? "",
        onChange: (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
          onChange(event.currentTarget.value),
      },
      all.map((opponent) => h("option", { value: opponent.id }, opponentName(opponent))),
    ),
  );
}
