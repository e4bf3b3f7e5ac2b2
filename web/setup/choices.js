// What the set-up page holds, and the game that it asks the server for.

import { USUAL_COACH } from "../game/create.js";

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} [opponent]
 * @property {string} minutes empty for no clock
 * @property {string} increment in seconds
 * @property {import("../wire.js").Odds | null} odds
 * @property {import("../wire.js").CoachSettings} coach
 *
 * @typedef {object} Setup
 * @property {Seat[]} seats
 * @property {0 | 1 | "lot"} silver the seat that takes silver
 * @property {string} fen
 * @property {string[]} moves already played from `fen`
 */

/**
 * @param {URLSearchParams} query may give `opponent`, `fen` and `moves` (separated by spaces)
 * @param {import("../wire.js").Profile} profile
 * @returns {Setup}
 */
export function initialSetup(query, profile) {
  /** @param {string} name @returns {Seat} */
  const seat = (name) => ({ name, minutes: "", increment: "0", odds: null, coach: USUAL_COACH });
  const opponent = query.get("opponent") ?? undefined;
  const { friend } = profile.settings;
  return {
    seats: [
      seat(profile.name),
      { ...seat(!opponent && typeof friend === "string" ? friend : ""), opponent },
    ],
    silver: 0,
    fen: query.get("fen") ?? "",
    moves: query.get("moves")?.split(" ").filter(Boolean) ?? [],
  };
}

/**
 * @param {Setup} setup
 * @param {import("../wire.js").Session} session
 * @returns {import("../wire.js").NewGame}
 */
export function newGame({ seats, silver, fen, moves }, session) {
  /** @param {Seat} seat */
  const profileNamed = ({ name }) =>
    session.profiles.find(
      (known) => known.name && known.name.toLowerCase() === name.trim().toLowerCase(),
    )?.id;
  const profiles = seats.map(profileNamed);
  // Whoever sets the game up keeps it, whichever army they take.
  if (!profiles.includes(session.profile.id)) profiles[0] ??= session.profile.id;
  const [first, second] = seats.map(({ name, opponent, minutes, increment, odds, coach }, i) => {
    const clock = Number(minutes) > 0 && {
      initialMs: Math.round(Number(minutes) * 60_000),
      incrementMs: Math.round(Number(increment) * 1000),
    };
    const who = opponent ? { opponent } : { name: name.trim(), profile: profiles[i], coach };
    return { ...who, odds, clock: clock || null };
  });
  return {
    fen: fen.trim() || null,
    moves,
    silver: silver === 1 ? second : first,
    bronze: silver === 1 ? first : second,
    lot: silver === "lot",
  };
}
