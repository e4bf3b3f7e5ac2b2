// What a guest should know before sitting down.

import { otherSide } from "../board/placement.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @param {{game: import("../wire.js").GameView, side: import("../wire.js").Side}} props the guest's */
export function Terms({ game, side }) {
  const [own, other] = [game.players[side], game.players[otherSide(side)]];
  const sameClock = JSON.stringify(own.clock) === JSON.stringify(other.clock);
  const sentences = [
    own.odds && t("join-odds-yours", { role: { role: own.odds } }),
    other.odds && t("join-odds-theirs", { role: { role: other.odds } }),
    game.setUp && t("join-set-up"),
    game.moves.length > 0 && t("join-begun"),
    ...clockWords(game.clocks?.[side], own.clock, "join-clock"),
    ...(sameClock
      ? []
      : clockWords(game.clocks?.[otherSide(side)], other.clock, "join-their-clock")),
    !sameClock && !other.clock && t("join-their-clock-none"),
  ];
  return sentences.map((sentence) => sentence && h("p", null, sentence));
}

/** @param {number | null | undefined} ms @param {import("../wire.js").TimeControl | null} clock @param {string} id */
function clockWords(ms, clock, id) {
  if (!clock || !ms) return [];
  const time = ms < 60_000 ? t(`${id}-short`) : t(id, { count: Math.round(ms / 6000) / 10 });
  const count = (clock.incrementMs ?? 0) / 1000;
  return [count ? `${time} ${t("join-increment", { count })}` : time];
}
