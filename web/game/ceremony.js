// The end of a game: a short flourish that leaves the trapped king in sight, and the result.

import { Figurine } from "../art/figurine.js";
import { h } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";
import { SIDES, verdict } from "./players.js";

/** @typedef {{game: import("../wire.js").GameView, set: string}} Props */

const SPARKS = 22;
const PARADE = ["pawn", "rook", "queen", "king", "knight", "bishop"];
const TRUCE = ["silver-queen", "silver-king", "bronze-king", "bronze-queen"];

/** @param {{game: Props["game"]}} props */
function Verdict({ game }) {
  const againstCaptain = SIDES.some((side) => game.players[side].character);
  const practice = game.practice && againstCaptain && ` · ${t("game-practice")}`;
  return h(
    "p",
    null,
    h("strong", null, say(verdict(game))),
    t(`games-status-${game.status}`),
    practice,
  );
}

/** @param {Props} props */
export function Result({ game, set }) {
  const { winner } = game;
  const pieces = winner
    ? ["queen", "king"].map((role) => `${winner}-${role}`)
    : SIDES.map((side) => `${side}-king`);
  return h(
    "div",
    { class: "result parchment" },
    h(Figurine, { piece: pieces[0], set }),
    h(Verdict, { game }),
    h(Figurine, { piece: pieces[1], set }),
  );
}

/** @param {Props & {high: boolean, turned: boolean}} props `high` when the king is low */
export function Flourish({ game, set, high, turned }) {
  /** @param {unknown} _ @param {number} i */
  const spark = (_, i) =>
    h("i", {
      style: { left: `${(i * 37) % 97}%`, animationDelay: `${900 + ((i * i * 271) % 1900)}ms` },
    });
  const { winner } = game;
  const pieces = winner ? PARADE.map((role) => `${winner}-${role}`) : TRUCE;
  return h(
    "div",
    { class: `flourish ${high ? "high" : ""} ${turned ? "turned" : ""}`, "aria-hidden": true },
    winner && Array.from({ length: SPARKS }, spark),
    h(
      "div",
      { class: `parade ${winner ?? ""}` },
      h(
        "div",
        { class: "parade-ranks one-by-one" },
        pieces.map((piece) => h(Figurine, { piece, set })),
      ),
      h(Verdict, { game }),
    ),
  );
}
