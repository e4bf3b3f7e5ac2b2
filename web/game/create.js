import { navigate } from "../shell/router.js";
import { api } from "../transport/api.js";

/**
 * Starts a game and goes to it. The application fills in whatever is not wished for.
 * @param {import("../wire.js").GameWishes} wishes
 * @param {{replace?: boolean}} [how]
 */
export async function startGame(wishes, how) {
  const { id } = await api("POST /api/games/start", { body: wishes });
  navigate(`#/game/${id}`, how);
}

/**
 * What an address asks of a new game.
 * @param {URLSearchParams} query may give `opponent`, `fen`, `moves` (separated by spaces) and `seed`
 */
export function wishesIn(query) {
  const seed = query.get("seed") ?? "";
  return {
    opponent: query.get("opponent") || null,
    fen: query.get("fen") || null,
    moves: query.get("moves")?.split(" ").filter(Boolean) ?? [],
    seed: /^\d{1,9}$/.test(seed) ? Number(seed) : null,
  };
}
