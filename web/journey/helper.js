// In a captain's challenge she keeps her army, and afterwards has the way back to him.

import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { api } from "../transport/api.js";
import { t } from "../words/words.js";

/** @param {import("../game/table.js").Table} table @returns {import("../game/help.js").Help} */
export function useJourneyHelp({ game, over }) {
  const { profile } = useSession();
  const wanted = game.you.length === 1 && !!game.players.bronze.opponent;
  const path = { id: profile.id, game: game.id };
  const { data } = useLoad(
    async (signal) =>
      wanted ? api("POST /api/profiles/{id}/journey/games/{game}", { path, signal }) : null,
    [wanted, over, game.id, profile.id],
  );
  if (!data?.land) return {};
  if (!over) return { keepsArmies: true };
  const href = `#/challenge/${data.land}`;
  return {
    keepsArmies: true,
    action: {
      key: "journey",
      icon: "forward",
      label: t("journey-continue"),
      kind: "primary",
      href,
    },
  };
}
