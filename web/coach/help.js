// The coach in a game: the help that is set for the player to move, then the way to the review.

import { useLoad } from "../shell/load.js";
import { useRef } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { useHints } from "./hints.js";

/** @typedef {import("../board/coach.js").Saying} Saying */

/** @param {Partial<import("../wire.js").CoachSettings>} aids */
const hasHelp = (aids) => Object.values(aids).some(Boolean);

/** @param {import("../game/table.js").Table} table @returns {import("../game/help.js").Help} */
export function useCoachHelp({ client, game, mover, over, tell, ask, explain }) {
  const aids = mover ? game.players[mover].coach : {};
  const { data: danger } = useLoad(
    async () => (aids.danger ? client.danger(game) : null),
    [game.version, !!aids.danger],
  );
  const hints = useHints(() => client.hints(game), game.version);
  const version = useRef(game.version);
  version.current = game.version;

  /** An answer that comes after the next move would be false. @param {Saying | null} saying */
  const tellIfCurrent = (saying) => saying && version.current === game.version && tell(saying);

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
    onClick: () => aids.hints && hints.next().then(tellIfCurrent, explain),
  };
  const canAsk = hasHelp(aids) && game.moves.length > 0;
  const lastMove = {
    key: "last-move",
    icon: "help",
    label: t("coach-did-ask"),
    "aria-disabled": !canAsk,
    onClick: () => canAsk && client.lastMove(game).then(tellIfCurrent, explain),
  };
  const isHelped = game.you.some((side) => hasHelp(game.players[side].coach));
  return {
    guard: aids.warnings ? guard : undefined,
    action: game.you.some((side) => game.players[side].coach.hints) ? hint : null,
    aside: isHelped ? { ...lastMove, label: t("coach-did-short"), title: lastMove.label } : null,
    menu: canAsk ? [lastMove] : [],
    // A check, or a draw in sight, is more urgent, and has its own picture.
    ...(danger && !game.check && { picture: danger.picture, phrases: danger.phrases }),
  };
}
