// The places that the home page and the header lead to. Each has its `home-NAME` words.

import { standalone } from "../transport/api.js";

/**
 * @typedef {object} Door
 * @property {string} name
 * @property {string} href
 * @property {string} icon
 * @property {string[]} [pieces] its picture on the home page, for one of the main ways to play
 * @property {boolean} [creates] it leads to a new game, which a guest may not be allowed
 */

/** @type {Door[]} */
const WAYS_TO_PLAY = [
  { name: "journey", href: "#/journey", icon: "map", pieces: ["silver-king", "silver-pawn"] },
  {
    name: "opponents",
    href: "#/opponents",
    icon: "ladder",
    pieces: ["silver-bishop", "bronze-bishop"],
    creates: true,
  },
  {
    name: "friend",
    href: "#/new",
    icon: "swords",
    pieces: ["silver-knight", "bronze-knight"],
    creates: true,
  },
  { name: "puzzles", href: "#/puzzles", icon: "puzzle", pieces: ["silver-queen", "bronze-pawn"] },
];

/** @type {Door[]} */
export const DOORS = [
  { name: "rules", href: "#/rules", icon: "book" },
  { name: "armies", href: "#/armies", icon: "shield" },
  ...(standalone ? [] : [{ name: "devices", href: "#/join", icon: "devices" }]),
  { name: "games", href: "#/games", icon: "history" },
  { name: "open", href: "#/open", icon: "folder" },
  { name: "editor", href: "#/editor", icon: "board" },
  { name: "players", href: "#/players", icon: "players" },
  { name: "parent", href: "#/parent", icon: "parent" },
];

/** @param {import("../wire.js").Session} session @returns {Door[]} */
export function waysOpenTo({ mayCreateGames }) {
  return WAYS_TO_PLAY.filter(({ creates }) => mayCreateGames || !creates);
}
