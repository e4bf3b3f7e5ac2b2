// How a profile is named and pictured.

import { t } from "../words/words.js";
import { session } from "./session.js";

/** @typedef {import("../wire.js").Profile} Profile */

export const PORTRAITS = ["silver", "bronze"].flatMap((side) =>
  ["pawn", "bishop", "knight", "rook", "queen", "king"].map((role) => `${side}-${role}`),
);

/** @param {Profile} profile */
function placeOf(profile) {
  return session.value.profiles.findIndex(({ id }) => id === profile.id);
}

/** "Player 1" for a profile that has no name yet. @param {Profile} profile @returns {string} */
export function playerName(profile) {
  return profile.name || t("players-unnamed", { number: placeOf(profile) + 1 });
}

/** The piece that the player chose, or else one by their place in the list. @param {Profile} profile */
export function portraitOf(profile) {
  const chosen = PORTRAITS.find((piece) => piece === profile.settings.portrait);
  return chosen ?? PORTRAITS[Math.max(placeOf(profile), 0) % PORTRAITS.length];
}
