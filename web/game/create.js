import { navigate } from "../shell/router.js";
import { api } from "../transport/api.js";

/** The help that a player has until they choose. @type {import("../wire.js").CoachSettings} */
export const USUAL_COACH = { danger: false, warnings: false, hints: true };

/** Creates a game and goes to it. @param {import("../wire.js").NewGame} newGame */
export async function startGame(newGame) {
  const { id } = await api("POST /api/games", { body: newGame });
  navigate(`#/game/${id}`);
}
