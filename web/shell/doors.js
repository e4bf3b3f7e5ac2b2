// The places that the home page and the header lead to. Each has its `home-NAME` words.

/**
 * @typedef {object} Door
 * @property {string} name
 * @property {string} href
 * @property {string} icon
 * @property {string[]} pieces its picture on the home page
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

/** @param {import("../wire.js").Session} session @returns {Door[]} */
export function waysOpenTo({ mayCreateGames }) {
  return WAYS_TO_PLAY.filter(({ creates }) => mayCreateGames || !creates);
}
