// The real games on the road, against the ladder's first opponent.

import { startGame } from "../game/create.js";
import { loadLadder } from "../opponents/ladder.js";
import { showError } from "../shell/errors.js";
import { navigate } from "../shell/router.js";
import { session } from "../shell/session.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

export const FIRST_OPPONENT = { id: "hobbit", piece: "silver-pawn" };

let starting = false;

/** With the current player's results against him. @param {AbortSignal} [signal] */
export async function loadFirstOpponent(signal) {
  return (await loadLadder(signal)).opponents[0];
}

/** Goes on with the player's unfinished game against him, or else starts one. */
export async function playFirstOpponent() {
  if (starting) return;
  starting = true;
  try {
    const { profile } = session.value;
    const opponent = await loadFirstOpponent();
    const { games } = await api("GET /api/games", {
      query: { state: "playing", profile: profile.id },
    });
    const begun = games.find(({ players }) => players.bronze.opponent === opponent.id);
    if (begun) navigate(`#/game/${begun.id}`);
    else await startGame({ opponent: opponent.id });
  } catch (error) {
    showError(error);
  }
  starting = false;
}

/** @param {{kind: string}} props */
export function PlayFirstOpponent(props) {
  return h(Button, {
    ...props,
    icon: "swords",
    label: t("journey-play"),
    onClick: playFirstOpponent,
  });
}
