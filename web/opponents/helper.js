// In a game against the computer: waking an engine that failed, and whom to play next.

import { opponentName } from "../game/opponent-name.js";
import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { t } from "../words/words.js";
import { loadLadder } from "./ladder.js";

/** @param {import("../game/table.js").Table} table @returns {import("../game/help.js").Help} */
export function useOpponentHelp({ game, endedHere }) {
  const { profile } = useSession();
  const { club } = useSettings();
  const played = game.players.silver.opponent ?? game.players.bronze.opponent;
  const wanted = endedHere && !game.practice && !!played && game.you.length === 1;
  const { data } = useLoad(
    async (signal) => (wanted ? loadLadder(signal) : null),
    [wanted, game.id, profile.id],
  );
  if (game.trouble) {
    // Opening the game again asks the engine again.
    const onClick = () => location.reload();
    return { action: { icon: "retry", label: t("opponents-ask-again"), kind: "primary", onClick } };
  }
  const [met, next] = [played, data?.suggested].map((sought) =>
    data?.opponents.find((opponent) => opponent.id === sought),
  );
  if (!met?.step || !next?.step || met === next) return {};
  const name = opponentName(next);
  const id = next.step > met.step ? "opponents-go-up" : "opponents-go-down";
  return {
    phrases: club ? [] : [{ id, args: { name } }],
    action: { icon: "ladder", label: t("opponents-next"), kind: "primary", href: "#/opponents" },
  };
}
