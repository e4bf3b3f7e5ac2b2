// How the two players, and the result, are named.

import { capitalised, t } from "../words/words.js";
import { opponentName, opponentWithin } from "./opponent-name.js";

/**
 * @typedef {import("../wire.js").Side} Side
 * @typedef {import("../wire.js").GameView | import("../wire.js").GameSummary} AnyGame
 */

/** @type {Side[]} */
export const SIDES = ["silver", "bronze"];

/** As a label: "Léa", or "Silver army". @param {AnyGame} game @param {Side} side @returns {string} */
export function playerLabel(game, side) {
  return givenName(game, side) || capitalised(t(`name-${side}`));
}

/** Inside a sentence, where a rung's name has no capital. @param {AnyGame} game @param {Side} side */
export function playerWithin(game, side) {
  const { name, opponent } = game.players[side];
  return opponent ? opponentWithin({ id: opponent, name }) : playerLabel(game, side);
}

/** To start a sentence: "Léa", or "The silver army". @param {AnyGame} game @param {Side} side */
export function playerSubject(game, side) {
  return givenName(game, side) || t("game-army", { army: { side } });
}

/** Empty when nobody gave one. @param {AnyGame} game @param {Side} side @returns {string} */
export function givenName(game, side) {
  const { name, opponent } = game.players[side];
  return opponent ? opponentName({ id: opponent, name }) : name;
}

/**
 * The piece whose picture stands for a player.
 * @param {import("../wire.js").GameView} game @param {Side} side
 */
export function portraitOf(game, side) {
  return game.players[side].character ?? `${side}-king`;
}

/** @param {AnyGame} game @returns {import("../words/words.js").Phrase} of a finished game */
export function verdict(game) {
  if (!game.winner) return { id: "game-drawn" };
  return { id: "game-won", args: { name: playerSubject(game, game.winner) } };
}
