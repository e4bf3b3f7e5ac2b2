import { Figurine } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { useSettings } from "../shell/settings.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** Two levels for each, as a player grows. */
const RANKS = ["pawn", "bishop", "knight", "rook", "queen"];

/** The player's level, and the way to the next. @param {{standing: import("../wire.js").PuzzleStanding}} props */
export function Standing({ standing: { level, throughLevel, solved } }) {
  const { set } = useSettings();
  return h(
    "div",
    { class: "puzzle-standing parchment" },
    h(Figurine, { piece: `silver-${RANKS[Math.floor((level - 1) / 2)]}`, set }),
    h("strong", null, t("puzzle-level", { level })),
    h(
      "span",
      null,
      h(Icon, { name: "star", class: "earned" }),
      t("puzzle-count", { count: solved }),
    ),
    h("progress", { value: throughLevel, max: 1, "aria-label": t("puzzle-level", { level }) }),
  );
}
