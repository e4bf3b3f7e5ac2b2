// Beside the board: the graph, whose moves to look at, the coach's stops and every move.

import { MoveList } from "../game/moves.js";
import { useSettings } from "../shell/settings.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Graph } from "./graph.js";
import { markedMoves, StopList } from "./stops.js";

/** @typedef {import("./stream.js").Whose} Whose */

/** @type {Whose[]} */
const CHOICES = ["silver", "both", "bronze"];

/**
 * @param {object} props
 * @param {import("./stream.js").Review} props.review
 * @param {import("./tour.js").Tour} props.tour
 * @param {Partial<Record<Whose, string | null>>} props.names
 */
export function Panel({ review, tour, names }) {
  const { lang } = useSettings();
  const { stops, ply, goTo: onChoose } = tour;
  const shown = ply ?? review.plies.length;
  /** @param {Whose} whose */
  const choice = (whose) =>
    h(
      "button",
      { type: "button", "aria-pressed": whose === tour.whose, onClick: () => tour.follow(whose) },
      h("span", null, names[whose] || t(`review-army-${whose}`)),
    );
  const game = { startFen: review.fen, sans: markedMoves(review), version: 0 };
  return [
    h(Graph, { review, stops, ply: shown, onChoose }),
    h(
      "div",
      { class: "review-whose", role: "group", "aria-label": t("review-whose") },
      CHOICES.map(choice),
    ),
    stops.length > 0 && h(StopList, { review, stops, ply, onChoose }),
    h("div", { class: "review-moves" }, h(MoveList, { game, ply: shown, lang, onChoose })),
  ];
}
