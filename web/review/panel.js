// Beside the board: the graph, each player's accuracy, whose moves to look at, and the coach's
// stops. Where only the graph fits, a button opens the rest.

import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Graph } from "./graph.js";
import { cures, StopList } from "./stops.js";
import { WHOSE } from "./tour.js";

/** @typedef {import("./stream.js").Whose} Whose */

/**
 * @param {object} props
 * @param {import("./stream.js").Review} props.review
 * @param {import("./tour.js").Tour} props.tour
 * @param {Partial<Record<Whose, string | null>>} props.names
 * @param {number} props.firstUnknown the ply that left the known openings, or -1
 */
export function Panel({ review, tour, names, firstUnknown }) {
  const { stops, ply, goTo } = tour;
  const [isOpen, setOpen] = useState(false);
  /** @param {Whose} whose */
  function choice(whose) {
    const accuracy = whose !== "both" && review.highlights?.[whose].accuracy;
    return h(
      "div",
      null,
      h(
        "button",
        { type: "button", "aria-pressed": whose === tour.whose, onClick: () => tour.follow(whose) },
        h("span", null, names[whose] || t(`review-army-${whose}`)),
      ),
      h("small", null, typeof accuracy === "number" && t("study-accuracy", { percent: accuracy })),
    );
  }
  /** @param {number} to */
  const onChoose = (to) => {
    setOpen(false);
    goTo(to);
  };
  const ways = cures(tour.move).map((way) => h(Button, way));
  const details = () => [
    h(
      "div",
      { class: "review-whose", role: "group", "aria-label": t("review-whose") },
      WHOSE.map(choice),
    ),
    stops.length > 0 && h(StopList, { review, stops, ply, onChoose }),
    ways.length > 0 && h("div", { class: "review-cures" }, ways),
  ];
  return [
    h(
      "div",
      { class: "review-top" },
      h(Graph, { review, stops, ply: ply ?? review.plies.length, firstUnknown, onChoose }),
      h(Button, { icon: "list", label: t("study-moments"), onClick: () => setOpen(true) }),
    ),
    h("div", { class: "review-details" }, details()),
    isOpen && h(Dialog, { title: t("review-moments"), onClose: () => setOpen(false) }, details()),
  ];
}
