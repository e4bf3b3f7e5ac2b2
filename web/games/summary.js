// A saved game in brief, for the home page and the list of past games.

import { Thumbnail } from "../board/thumbnail.js";
import { playerLabel, playerWithin, verdict } from "../game/players.js";
import { useSettings } from "../shell/settings.js";
import { h } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";

/** @typedef {import("../wire.js").GameSummary} Game */

/** A link to the game. @param {{game: Game, heading?: string}} props */
export function GameLink({ game, heading }) {
  const { lang } = useSettings();
  const when = new Date(game.playedAt).toLocaleString(lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const states =
    game.status === "playing"
      ? [t("games-playing", { count: Math.ceil(game.plies / 2) })]
      : [say(verdict(game)), t(`games-status-${game.status}`)];
  return h(
    "a",
    { class: "game-link", href: `#/game/${game.id}` },
    h(Thumbnail, { fen: game.fen }),
    h(
      "span",
      { class: "game-link-words" },
      heading && h("strong", null, heading),
      h(heading ? "span" : "strong", null, versus(game)),
      states.map((state) => h("span", null, state)),
      !heading && h("small", { class: "soft" }, when),
    ),
  );
}

/** @param {import("../game/players.js").AnyGame} game @returns {string} */
export function versus(game) {
  return t("games-versus", {
    silver: playerLabel(game, "silver"),
    bronze: playerWithin(game, "bronze"),
  });
}
