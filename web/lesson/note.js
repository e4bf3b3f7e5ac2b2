// One line beside the board: whose move it is, or what three stars take.

import { Figurine } from "../art/figurine.js";
import { readPlacement, sideOf } from "../board/placement.js";
import { useSettings } from "../shell/settings.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @typedef {import("./practice.js").Shown} Shown */

/** @param {{shown: Shown, graded: boolean}} props */
export function Note({ shown, graded }) {
  const { set } = useSettings();
  return [
    h(
      "p",
      { class: "lesson-note", "data-exercise": shown.id, "data-phase": shown.phase },
      shown.view.stars ? graded && advice(shown) : turn(shown, set),
    ),
    h("p", { class: "visually-hidden", "aria-live": "polite" }, enemyMove(shown)),
  ];
}

/** @param {Shown} shown */
function advice({ view: { best, helped }, steps }) {
  return steps.length > best ? t("lesson-shorter", { best }) : helped && t("lesson-alone");
}

/** @param {Shown} shown @param {string} set */
function turn({ view: { input, side, best }, steps }, set) {
  if (input !== "move") return null;
  return [
    h(
      "span",
      { role: "img", "aria-label": t("exercise-side", { army: { side } }) },
      h(Figurine, { piece: `${side}-pawn`, set }),
    ),
    h("span", { class: "badge" }, t("lesson-moves", { steps: steps.length, best })),
  ];
}

/** For a player who cannot see the board. @param {Shown} shown */
function enemyMove({ scene, view }) {
  const square = scene.lastMove?.slice(2, 4) ?? "";
  const piece = readPlacement(scene.fen).get(square);
  if (!piece || sideOf(piece) === view.side) return null;
  return t("exercise-went", { piece: { piece }, square: { square } });
}
