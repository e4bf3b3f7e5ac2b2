// What the coach says when it has nothing in particular to answer.

import { otherSide } from "../board/placement.js";
import { t } from "../words/words.js";
import { givenName, playerSubject, SIDES, verdict } from "./players.js";

/**
 * @typedef {import("../wire.js").GameView} Game
 * @typedef {import("../board/coach.js").Saying} Saying
 * @typedef {import("../words/words.js").Phrase} Phrase
 */

/** The army that must answer the offer, if it is played from here. @param {Game} game */
export function answerer({ offer, you }) {
  return offer && you.includes(otherSide(offer.by)) ? otherSide(offer.by) : null;
}

/**
 * @param {Game} game @param {Phrase[]} extra
 * @param {boolean} reserved at a club's table it says how things stand, and nothing of the play
 * @returns {Saying}
 */
export function usualWords(game, extra, reserved) {
  const { explanation, offer } = game;
  if (offer && answerer(game)) {
    const args = { name: playerSubject(game, offer.by) };
    const reopens = offer.kind === "take-back" && game.status !== "playing";
    return {
      phrases: [{ id: `game-offers-${reopens ? "reopen" : offer.kind}`, args }],
      tone: "hint",
    };
  }
  if (offer && game.you.includes(offer.by)) {
    const args = { name: playerSubject(game, otherSide(offer.by)) };
    return { phrases: [{ id: "game-offer-sent", args }] };
  }
  if (game.status !== "playing" && reserved) {
    return {
      phrases: [
        { id: "game-ended-by", args: { ending: t(`games-status-${game.status}`) } },
        ...farewell(game),
        ...extra,
      ],
    };
  }
  if (game.status !== "playing") {
    const why = explanation?.phrases ?? [verdict(game)];
    const praise = [{ id: "game-you-won" }, ...why.filter(({ id }) => id !== "ending-wins")];
    const phrases = [...(wonHere(game) ? praise : why), ...farewell(game), ...extra];
    return { ...explanation, phrases, tone: game.winner && !lostHere(game) ? "good" : "info" };
  }
  if (game.trouble) return { phrases: [game.trouble], tone: "danger" };
  if (game.clocks?.paused === "asked") return { phrases: [{ id: "game-paused" }] };
  if (reserved) return { phrases: [...absence(game), ...extra] };
  if (game.claimable.length === 0 && game.you.some((side) => game.players[side].mayClaim)) {
    return { phrases: [{ id: "game-claim-earned" }], tone: "hint" };
  }
  if (explanation) {
    return {
      ...explanation,
      phrases: [...explanation.phrases, ...extra],
      tone: game.check ? "danger" : "info",
    };
  }
  return { phrases: [...turnWords(game), ...extra] };
}

/** Whether the only player at this device won. @param {Game} game */
export function wonHere({ winner, you }) {
  return you.length === 1 && you[0] === winner;
}

/** Whether the only player at this device lost. @param {Game} game */
export function lostHere({ winner, you }) {
  return !!winner && you.length === 1 && you[0] !== winner;
}

/** @param {Game} game @returns {Phrase[]} */
function farewell(game) {
  const gone = SIDES.filter((side) => game.players[side].left);
  return gone.map((side) => ({ id: "game-left", args: { name: playerSubject(game, side) } }));
}

/** Whom the game waits for, if anyone is missing. @param {Game} game @returns {Phrase[]} */
function absence(game) {
  const { turn, players, you, shared } = game;
  if (SIDES.some((side) => players[side].vacant)) return [{ id: "game-awaiting-guest" }];
  if (!shared || you.includes(turn) || players[turn].present) return [];
  return [{ id: "game-turn-absent", args: { name: playerSubject(game, turn) } }];
}

/** @param {Game} game @returns {Phrase[]} */
function turnWords(game) {
  const { turn, you } = game;
  if (absence(game).length > 0) return absence(game);
  if (!you.includes(turn))
    return [{ id: "game-thinking", args: { name: playerSubject(game, turn) } }];
  const name = givenName(game, turn);
  /** @type {Phrase} */
  let call = { id: "game-your-turn" };
  if (you.length > 1) {
    call = name
      ? { id: "game-turn-of", args: { name } }
      : { id: "game-turn-of-army", args: { army: { side: turn } } };
  }
  // On her own screen, a child may not have been looking when the other army moved.
  const lost = you.length === 1 && game.lastMove?.capture;
  if (lost) {
    const args = { piece: { piece: lost.piece }, square: { square: lost.square } };
    return [{ id: "game-just-took", args }, call];
  }
  if (game.moves.length >= 2) return [call];
  if (you.length > 1 && !name) return [call, { id: "game-how-to-move-own" }];
  return [call, { id: "game-how-to-move", args: { army: { side: turn } } }];
}
