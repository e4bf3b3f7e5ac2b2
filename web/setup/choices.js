// What the set-up page holds. A field left alone stays undefined, for the application to decide.

import { wishesIn } from "../game/create.js";

/**
 * @typedef {object} Seat
 * @property {string} [name]
 * @property {string} minutes empty for no clock
 * @property {string} increment in seconds
 * @property {import("../wire.js").Odds | null} odds
 * @property {import("../wire.js").CoachSettings} [coach]
 *
 * @typedef {object} Choices
 * @property {Seat[]} seats the player's, then the other
 * @property {string | null} opponent
 * @property {import("../wire.js").Army} army the player's
 * @property {string | null} fen
 * @property {string[]} moves already played from `fen`
 * @property {number | null} seed
 */

/** @param {URLSearchParams} query @returns {Choices} */
export function firstChoices(query) {
  const seat = { minutes: "", increment: "0", odds: null };
  return { ...wishesIn(query), seats: [seat, seat], army: "silver" };
}

/** @param {Choices} choices @returns {import("../wire.js").GameWishes} */
export function wishesOf({ seats, fen, ...rest }) {
  const [player, other] = seats.map(({ minutes, increment, ...seat }) => {
    const initialMs = Math.round(Number(minutes) * 60_000);
    const incrementMs = Math.round(Number(increment) * 1000);
    return { ...seat, clock: initialMs || incrementMs ? { initialMs, incrementMs } : null };
  });
  return { ...rest, fen: fen?.trim() || null, player, other };
}
