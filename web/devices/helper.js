// What two devices add to the game page: the way to an invitation, and news of the other player.

import { playerSubject, SIDES } from "../game/players.js";
import { standalone } from "../transport/api.js";
import { useRef } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/**
 * @typedef {import("../wire.js").GameView} Game
 * @typedef {import("../words/words.js").Phrase} Phrase
 */

/** @param {import("../game/table.js").Table} table @returns {import("../game/help.js").Help} */
export function useDevices({ game, over, note, isSiblings }) {
  const seen = useRef({ game, news: /** @type {Phrase[]} */ ([]) });
  if (seen.current.game.seq !== game.seq)
    seen.current = { game, news: news(seen.current.game, game) };
  // News is told once: it does not come back after other words, or outlast its subject's visit.
  const left = SIDES.some(
    (side) => seen.current.game.players[side].present && !game.players[side].present,
  );
  seen.current = { game, news: note || left ? [] : seen.current.news };

  const href = `#/invite/${game.id}`;
  const mayInvite =
    !standalone && !isSiblings && game.you.some((side) => game.players[side].invites) && !over;
  const waiting = SIDES.some((side) => game.players[side].vacant);
  const label = t(waiting || game.you.length > 1 ? "devices-title" : "invite-watchers");
  return {
    action:
      mayInvite && waiting ? { icon: "qr", label: t("invite-show"), kind: "primary", href } : null,
    menu: mayInvite ? [{ icon: "devices", label, href }] : [],
    phrases: seen.current.news,
  };
}

/** @param {Game} before @param {Game} game @returns {Phrase[]} */
function news(before, game) {
  const { offer } = before;
  if (!game.shared || game.version !== before.version || game.status !== before.status) return [];
  const newcomer = SIDES.find((side) => before.players[side].vacant && !game.players[side].vacant);
  if (newcomer) return [{ id: "devices-sat-down", args: { name: playerSubject(game, newcomer) } }];
  const granted = game.rematch || (offer?.kind === "pause" && game.clocks?.paused);
  const refused = offer && game.you.includes(offer.by) && !game.offer && !granted;
  return refused ? [{ id: `devices-no-${offer.kind}` }] : [];
}
