// After a captain's challenge, the way back to him.

import { t } from "../words/words.js";

/** @param {import("../game/table.js").Table} table @returns {import("../game/help.js").Help | null} */
export function journeyHelp({ game, over, isSiblings }) {
  if (!game.challenge || !over || game.you.length === 0 || isSiblings) return null;
  const href = `#/challenge/${game.challenge}`;
  return {
    action: {
      key: "journey",
      icon: "forward",
      label: t("journey-continue"),
      kind: "primary",
      href,
    },
  };
}
