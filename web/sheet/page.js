// A score sheet to print: of a game, or blank, for a game on a real board.

import { Thumbnail } from "../board/thumbnail.js";
import { loadRecord } from "../files/source.js";
import { dateText, resultText } from "../files/summary.js";
import { FileTrouble } from "../files/trouble.js";
import { SIDES } from "../game/players.js";
import { useLoad } from "../shell/load.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { Tree } from "../viewer/tree.js";
import { localSan, t } from "../words/words.js";

/**
 * @typedef {import("../wire.js").RecordView} Recorded
 * @typedef {{first: number, cells: string[]}} Score a cell for each half-move, from silver's `first`
 */

const ROWS = 20;
const COLUMNS = [0, 1, 2];
const MOVES_A_PAGE = ROWS * COLUMNS.length;
const USUAL_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params, query }) {
  const blank = params.length === 0 && !query.has("moves");
  const { data, error, reload } = useLoad(
    async (signal) => (blank ? null : loadRecord(params, query, signal)),
    [],
  );
  if (error) return h(FileTrouble, { error, retry: reload });
  if (!blank && !data) return h("div", { class: "page" });
  const record = data?.record.summary.fault ? undefined : data?.record;
  // A game played here has no event or place worth printing: they are left to write by hand.
  const tags = params[0] === "game" ? [] : (record?.tags ?? []);
  const score = record ? scoreOf(record) : { first: 1, cells: [] };
  const count = Math.max(Math.ceil(score.cells.length / 2 / MOVES_A_PAGE), 1);
  const game = params[0] === "game" ? `#/game/${params[1]}` : `#/view/${params.join("/")}?${query}`;
  return h(
    "div",
    { class: "page sheets" },
    h(
      "div",
      { class: "row sheets-top" },
      h("h1", null, t("sheet-title")),
      !blank && h(Button, { icon: "back", label: t("sheet-back"), href: game }),
      h(Button, {
        icon: "print",
        label: t("sheet-print"),
        kind: "primary",
        onClick: () => print(),
      }),
    ),
    Array.from({ length: count }, (_, index) => h(Sheet, { record, tags, score, index, count })),
  );
}

/** @param {Recorded} record @returns {Score} */
function scoreOf({ nodes }) {
  const tree = new Tree(nodes);
  const [, turn, , , , number] = nodes[0].fen.split(" ");
  const moves = tree.path(tree.last(0)).map((at) => localSan(nodes[at].san));
  return { first: Number(number), cells: turn === "b" ? ["…", ...moves] : moves };
}

/** @param {{record?: Recorded, tags: Recorded["tags"], score: Score, index: number, count: number}} props */
function Sheet({ record, tags, score, index, count }) {
  const summary = record?.summary;
  /** @param {string} wanted */
  const tag = (wanted) => {
    const value = tags.find(({ name }) => name === wanted)?.value ?? "";
    return /^[?-]*$/.test(value) ? "" : value;
  };
  const start = record?.nodes[0].fen ?? USUAL_START;
  const isLast = index === count - 1;
  return h(
    "section",
    { class: "sheet parchment" },
    h(
      "div",
      { class: "sheet-head" },
      h("img", { src: "art/logo.svg", alt: "" }),
      h("h2", null, t("sheet-title")),
      count > 1 && h("small", null, t("sheet-page", { number: index + 1, count })),
    ),
    h(
      "dl",
      { class: "sheet-fields" },
      field("event", tag("Event")),
      field("date", summary && dateText(summary.date)),
      field("site", tag("Site")),
      field("round", tag("Round")),
      SIDES.map((side) => field(side, summary?.players[side])),
    ),
    h(
      "div",
      { class: "sheet-moves" },
      COLUMNS.map((column) => h(Column, { score, from: index * MOVES_A_PAGE + column * ROWS })),
    ),
    h(
      "div",
      { class: "sheet-foot" },
      index === 0 && !start.startsWith(USUAL_START) && diagram("start", start),
      isLast && summary?.fen && summary.plies > 0 && diagram("end", summary.fen),
      isLast &&
        h(
          "dl",
          { class: "sheet-fields" },
          field("result", summary && resultText(summary)),
          SIDES.map((side) => field(`${side}-signature`)),
        ),
    ),
  );
}

/** @param {string} name @param {string} [value] left blank, to write by hand */
function field(name, value) {
  return h("div", null, h("dt", null, t(`sheet-${name}`)), h("dd", null, value));
}

/** @param {"start" | "end"} name @param {string} fen */
function diagram(name, fen) {
  return h("figure", null, h(Thumbnail, { fen }), h("figcaption", null, t(`sheet-${name}`)));
}

/** @param {{score: Score, from: number}} props `from` counts whole moves, from 0 */
function Column({ score: { first, cells }, from }) {
  const headings = ["number", "silver-column", "bronze-column"];
  return h(
    "table",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        headings.map((name) => h("th", { scope: "col" }, t(`sheet-${name}`))),
      ),
    ),
    h(
      "tbody",
      null,
      Array.from({ length: ROWS }, (_, row) =>
        h(
          "tr",
          null,
          h("th", { scope: "row" }, first + from + row),
          [0, 1].map((half) => h("td", null, cells[2 * (from + row) + half])),
        ),
      ),
    ),
  );
}
