// After a game against the first opponent: the way back to the journey, for a player who is on it.

import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { t } from "../words/words.js";
import { FIRST_OPPONENT } from "./game.js";
import { isFinished, loadJourney } from "./progress.js";

/** @param {import("../game/table.js").Table} table @returns {import("../game/help.js").Help} */
export function useJourneyHelp({ game, over }) {
  const { profile } = useSession();
  const wanted =
    over && game.you.length === 1 && game.players.bronze.opponent === FIRST_OPPONENT.id;
  const { data: lessons } = useLoad(
    async (signal) => (wanted ? loadJourney(profile.id, signal) : []),
    [wanted, profile.id],
  );
  const finished = lessons?.map(({ stars }) => isFinished(stars)) ?? [];
  if (!finished.includes(true) || !finished.includes(false)) return {};
  return { action: { icon: "map", label: t("journey-back"), href: "#/journey" } };
}
