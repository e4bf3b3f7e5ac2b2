// The viewer's smaller parts: a player's bar, and a game with no board to show.

import { Portrait } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { faultPhrases, playerName, recordTitle } from "../files/summary.js";
import { Clock } from "../game/clock.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";

/** @typedef {import("../wire.js").RecordView} Recorded */

/**
 * @param {{record: Recorded, tree: import("./tree.js").Tree, at: number,
 *   side: import("../wire.js").Side, set: string}} props
 */
export function RecordedPlayer({ record, tree, at, side, set }) {
  const isOver = record.summary.result !== "*" && at === tree.last(0);
  const toMove = !isOver && tree.nodes[at].fen.includes(side === "silver" ? " w " : " b ");
  const rating = record.tags.find(
    ({ name }) => name === (side === "silver" ? "WhiteElo" : "BlackElo"),
  );
  const ms = tree.clock(at, side);
  return h(
    "div",
    {
      class: `player ${toMove ? "to-move" : ""}`,
      role: "group",
      "aria-label": t(`name-${side}`),
      "data-side": side,
    },
    h(Portrait, { piece: `${side}-king`, set }),
    h(
      "span",
      { class: "player-who" },
      toMove && h(Icon, { name: "play" }),
      h("bdi", { class: "player-name" }, playerName(record.summary, side)),
      /^\d{3,4}$/.test(rating?.value ?? "") && h("small", { class: "soft" }, rating?.value),
    ),
    ms !== null && h(Clock, { ms, since: 0, running: false, paused: false, mine: false }),
  );
}

/**
 * A game that is broken before its first position.
 * @param {{record: Recorded, fault: import("../wire.js").RecordFault,
 *   links: import("./menu.js").Action[]}} props
 */
export function BrokenGame({ record, fault, links }) {
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, recordTitle(record.summary)),
    h(
      "div",
      { class: "banner danger failure", role: "alert" },
      h(Icon, { name: "warning" }),
      h("p", null, faultPhrases(fault).map(say).join(" ")),
    ),
    links.map((link, rank) => h(Button, { ...link, kind: rank ? "large" : "primary large" })),
  );
}
