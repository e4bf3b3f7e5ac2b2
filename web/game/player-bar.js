// A player's place at the table: portrait, name, captives and clock.

import { Portrait, pieceUrl } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { otherSide, roleOf, sideOf } from "../board/placement.js";
import { lead } from "../board/worth.js";
import { h, useMemo } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Clock } from "./clock.js";
import { playerLabel, portraitOf } from "./players.js";

const STRONGEST_FIRST = ["queen", "rook", "bishop", "knight", "pawn"];

/**
 * @param {object} props
 * @param {import("../wire.js").GameView} props.game
 * @param {import("../wire.js").Side} props.side
 * @param {string[]} props.captured by both armies
 * @param {string} props.fen the position on show
 * @param {number} props.heardAt
 * @param {string} props.set
 */
export function PlayerBar({ game, side, captured, fen, heardAt, set }) {
  const { clocks, you } = game;
  const { opponent, present, vacant, left } = game.players[side];
  const toMove = game.status === "playing" && game.turn === side;
  const ms = clocks?.[side];
  const captives = captured
    .filter((piece) => sideOf(piece) !== side)
    .sort((a, b) => STRONGEST_FIRST.indexOf(roleOf(a)) - STRONGEST_FIRST.indexOf(roleOf(b)));
  const remote = game.shared && !you.includes(side) && !opponent;
  return h(
    "div",
    {
      class: `player ${toMove ? "to-move" : ""} ${game.winner === side ? "winner" : ""}`,
      role: "group",
      "aria-label": t(`name-${side}`),
      "data-side": side,
    },
    h(Portrait, { piece: portraitOf(game, side), set: opponent ? undefined : set, army: side }),
    h(
      "span",
      { class: "player-who" },
      toMove && h(Icon, { name: "play" }),
      game.winner === side && h(Icon, { name: "crown", class: "earned" }),
      h("bdi", { class: "player-name" }, playerLabel(game, side)),
      toMove &&
        opponent &&
        h("span", { class: "thinking" }, h("i", null), h("i", null), h("i", null)),
      remote &&
        h(Presence, { state: left ? "left" : vacant ? "vacant" : present ? "here" : "away" }),
    ),
    h(Captives, { pieces: captives, ahead: lead(fen, side), set }),
    h(Ready, { side: otherSide(side), set }),
    typeof ms === "number" &&
      h(Clock, {
        ms,
        since: heardAt,
        running: clocks?.running === side,
        paused: !!clocks?.paused,
        mine: you.includes(side),
      }),
  );
}

/** An address of its own, since a picture is laid out again for each size. @param {string} piece @param {string} set */
function captive(piece, set) {
  return h("img", {
    class: "figurine",
    src: `${pieceUrl(set, piece)}?captive`,
    alt: "",
    draggable: false,
  });
}

/** Draws each possible captive once, unseen, so that a capture finds it ready. @param {{side: string, set: string}} props */
function Ready({ side, set }) {
  const pieces = () => STRONGEST_FIRST.map((role) => captive(`${side}-${role}`, set));
  return useMemo(() => h("span", { class: "captives-ready one-by-one" }, pieces()), [side, set]);
}

/** @param {{state: "vacant" | "here" | "away" | "left"}} props */
function Presence({ state }) {
  return h(
    "span",
    { class: `presence ${state}` },
    h(Icon, {
      name: { vacant: "hourglass", here: "online", away: "offline", left: "close" }[state],
    }),
    t(`game-presence-${state}`),
  );
}

/** @param {{pieces: string[], ahead: number, set: string}} props */
function Captives({ pieces, ahead, set }) {
  const names = pieces.map((piece) => t(`name-${piece}`)).join(", ");
  const advantage = t("game-lead", { count: ahead });
  return h(
    "span",
    { class: "spoils" },
    pieces.length > 0 &&
      h(
        "span",
        { class: "captives", role: "img", "aria-label": t("game-captured", { names }) },
        pieces.map((piece, i) =>
          h("span", { key: piece + (i - pieces.indexOf(piece)) }, captive(piece, set)),
        ),
      ),
    ahead > 0 &&
      h("small", { role: "img", "aria-label": advantage, title: advantage }, `+${ahead}`),
  );
}
