// Who was winning: silver's land rises from below, and bronze's comes down from above.

import { Figurine } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { useSettings } from "../shell/settings.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { StopBadge } from "./stops.js";

/** Closer to one half than this, nobody is ahead. */
const EVEN = 0.1;

/**
 * @param {object} props
 * @param {import("./stream.js").Review} props.review
 * @param {import("./stops.js").Stop[]} props.stops
 * @param {number} props.ply the one on show
 * @param {number} props.firstUnknown the ply that left the known openings, or -1
 * @param {(ply: number) => void} props.onChoose
 */
export function Graph({ review: { plies, moves }, stops, ply, firstUnknown, onChoose }) {
  const { set } = useSettings();
  const chances = [moves[0]?.chances ?? 0.5, ...moves.map((move) => move.chances)];
  const x = (/** @type {number} */ at) => (100 * at) / plies.length;
  const y = (/** @type {number} */ at) => 97 - 94 * chances[at];
  const curve = chances.map((_, at) => `${x(at)},${y(at)}`).join(" ");
  const judged = x(moves.length);
  return h(
    "div",
    { class: "review-graph" },
    h(
      "div",
      { class: "review-kings" },
      ["bronze-king", "silver-king"].map((piece) => h(Figurine, { piece, set })),
    ),
    h(
      "div",
      { class: "review-plot" },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
        h("rect", { class: "bronze", width: judged, height: 100 }),
        h("polygon", { class: "silver", points: `0,100 ${curve} ${judged},100` }),
        h("path", { class: "even", d: "M0 50H100" }),
        h("polyline", { class: "curve", points: curve }),
        h("path", { class: "cursor", d: `M${x(ply)} 0V100` }),
      ),
      firstUnknown > 0 &&
        h(
          "span",
          {
            class: "review-book",
            title: t("openings-left"),
            style: { left: within(x(firstUnknown)) },
          },
          h(Icon, { name: "book" }),
        ),
      stops.map((stop) => {
        const style = { left: within(x(stop.ply)), top: within(y(stop.ply)) };
        return h(StopBadge, { stop, style });
      }),
      h("input", {
        type: "range",
        min: 0,
        max: plies.length,
        value: ply,
        "aria-label": t("review-graph"),
        "aria-valuetext": describe(moves[ply - 1], ply),
        onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
          onChoose(event.currentTarget.valueAsNumber),
      }),
    ),
  );
}

/** Keeps a badge inside the plot. @param {number} percent */
function within(percent) {
  return `clamp(11px, ${percent}%, 100% - 11px)`;
}

/** @param {import("../wire.js").ReviewedPly | undefined} move @param {number} ply */
function describe(move, ply) {
  if (!move) return t(ply === 0 ? "review-start-position" : "review-not-yet");
  const leader = move.chances > 0.5 ? "silver" : "bronze";
  const lead = Math.abs(move.chances - 0.5) < EVEN ? "even" : leader;
  return t("review-graph-value", { ...move.headline.args, lead });
}
