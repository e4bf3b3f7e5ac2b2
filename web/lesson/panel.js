// Beside the board: the lesson's exercises, what three stars take, and the lesson in brief.

import { Figurine, Portrait } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { MOST_STARS } from "../journey/progress.js";
import { useSettings } from "../shell/settings.js";
import { h } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";

/**
 * @param {{practice: import("./practice.js").Practice, shown: import("./practice.js").Shown}} props
 */
export function Panel({ practice, shown }) {
  const { number, stars, view } = shown;
  const { set } = useSettings();
  const { piece, introduction } = practice.lesson;
  const steps = stars.map((count, i) =>
    h(
      "button",
      {
        type: "button",
        class: count ? "solved" : "",
        "aria-current": i + 1 === number ? "step" : undefined,
        "aria-label": t("lesson-exercise", { number: i + 1, count, most: MOST_STARS }),
        onClick: () => practice.open(i + 1),
      },
      i + 1,
      h(
        "span",
        null,
        Array.from({ length: count }, () => h(Icon, { name: "star", class: "earned" })),
      ),
    ),
  );
  const reminder = introduction.phrases.map(say).join(" ");
  return [
    h(
      "nav",
      { class: `lesson-steps ${view ? "" : "reading"}`, "aria-label": t("lesson-exercises") },
      steps,
    ),
    h("p", { class: "lesson-note" }, noteOf(shown, set)),
    h(
      "div",
      { class: "lesson-reminder soft" },
      h(Portrait, { piece, set }),
      view && h("p", null, reminder),
    ),
  ];
}

/** @param {import("./practice.js").Shown} shown @param {string} set */
function noteOf({ view, steps, helped }, set) {
  if (!view) return null;
  const { side, best } = view;
  if (view.stars && steps > best) return t("lesson-shorter", { best });
  if (view.stars) return helped && t("lesson-alone");
  if (view.input !== "move") return null;
  return [
    h(Figurine, { piece: `${side}-pawn`, set }),
    h("span", null, t("exercise-side", { army: { side } })),
    best > 1 && h("span", { class: "badge" }, t("lesson-moves", { steps, best })),
  ];
}
