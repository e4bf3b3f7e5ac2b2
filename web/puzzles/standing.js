import { Figurine } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { useSettings } from "../shell/settings.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** Two levels for each, as a player grows. */
const RANKS = ["pawn", "bishop", "knight", "rook", "queen"];

/**
 * The player's level, the way to the next, and how far she is with a step of the day's card.
 * @param {{standing: import("../wire.js").PuzzleStanding, task?: import("../wire.js").TodayTask}} props
 */
export function Standing({ standing: { level, throughLevel, solved }, task }) {
  const { set } = useSettings();
  return h(
    "div",
    { class: "puzzle-standing parchment" },
    h(Figurine, { piece: `silver-${RANKS[Math.floor((level - 1) / 2)]}`, set }),
    h("strong", null, t("puzzle-level", { level })),
    task
      ? h(Beads, task)
      : h(
          "span",
          null,
          h(Icon, { name: "star", class: "earned" }),
          t("puzzle-count", { count: solved }),
        ),
    h("progress", { value: throughLevel, max: 1, "aria-label": t("puzzle-level", { level }) }),
  );
}

/** @param {{done: number, total: number}} props */
function Beads({ done, total }) {
  return h(
    "span",
    { class: "puzzle-beads", role: "img", "aria-label": t("today-progress", { done, total }) },
    Array.from({ length: total }, (_, index) => h("i", { class: index < done ? "done" : "" })),
  );
}
