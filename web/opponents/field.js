// The computer's seat on the set-up page.

import { Figurine } from "../art/figurine.js";
import { opponentName } from "../game/opponent-name.js";
import { useLoad } from "../shell/load.js";
import { h, useLayoutEffect } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { loadLadder, opponentPiece } from "./ladder.js";

/** @param {{id: string, onChange: (seat: {opponent: string, name: string}) => void}} props */
export function OpponentField({ id, onChange }) {
  const opponents = useLoad(loadLadder, []).data?.opponents ?? [];
  const chosen = opponents.find((opponent) => opponent.id === id) ?? opponents[0];
  const name = chosen ? opponentName(chosen) : "";
  // At once: put off, it could undo a newer choice, and the two would then alternate for ever.
  useLayoutEffect(() => chosen && onChange({ opponent: chosen.id, name }), [name]);
  return h(
    "label",
    { class: "field setup-player" },
    chosen && h(Figurine, { piece: opponentPiece(chosen) }),
    t("opponents-choose"),
    h(
      "select",
      {
        value: id,
        onChange: (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
          onChange({ opponent: event.currentTarget.value, name }),
      },
      opponents.map((opponent) => h("option", { value: opponent.id }, opponentName(opponent))),
    ),
  );
}
