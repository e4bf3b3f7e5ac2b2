// The coach in a game: the help that is set for the player to move, then the way to the review.

import { useLoad } from "../shell/load.js";
import { t } from "../words/words.js";
import { useHints } from "./hints.js";

/** @param {import("../game/table.js").Table} table @returns {import("../game/help.js").Help} */
export function useCoachHelp({ client, game, mover, over, tell, ask, explain }) {
  const aids = mover ? game.players[mover].coach : {};
  const { data: danger } = useLoad(
    async () => (aids.danger ? client.danger(game) : null),
    [game.version, !!aids.danger],
  );
  const hints = useHints(() => client.hints(game), game.version);

  /** @param {string} uci */
  async function guard(uci) {
    // A coach who cannot answer must not stop the game.
    const warning = await client.warning(game, uci).catch(() => null);
    if (!warning) return true;
    const phrases = [...warning.phrases, { id: "coach-sure" }];
    const question = { phrases, picture: warning.picture };
    return ask(question, t("coach-play-anyway"), t("coach-think-again"));
  }

  if (over) {
    const review = { icon: "chart", label: t("review-open"), href: `#/review/${game.id}` };
    return game.moves.length > 0 ? { action: review, menu: [review] } : {};
  }
  const hint = {
    ...hints.button,
    // It stays in its place on the other player's turn, and keeps the keyboard's focus.
    "aria-disabled": !aids.hints,
    onClick: () => aids.hints && hints.next().then((saying) => saying && tell(saying), explain),
  };
  return {
    guard: aids.warnings ? guard : undefined,
    action: game.you.some((side) => game.players[side].coach.hints) ? hint : null,
    // A check, or a draw in sight, is more urgent, and has its own picture.
    ...(danger && !game.check && { picture: danger.picture, phrases: danger.phrases }),
  };
}
