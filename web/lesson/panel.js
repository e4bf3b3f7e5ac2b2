// Beside the board: the lesson's example and exercises, each a button.

import { Portrait } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { useSettings } from "../shell/settings.js";
import { h, useEffect, useRef } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { MOST_STARS } from "./stars.js";

/**
 * @param {object} props
 * @param {number[]} props.stars by exercise
 * @param {number} props.number the exercise on show, from 1; 0 during the example
 * @param {(number: number) => unknown} props.onOpen
 */
export function Steps({ stars, number, onOpen }) {
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  // On a phone the row scrolls.
  useEffect(() => {
    const current = /** @type {HTMLElement | null} */ (
      row.current?.querySelector("[aria-current]")
    );
    if (!row.current || !current) return;
    row.current.scrollLeft =
      current.offsetLeft - (row.current.clientWidth - current.offsetWidth) / 2;
  }, [number]);

  const steps = stars.map((count, i) =>
    h(
      "button",
      {
        type: "button",
        class: count ? "solved" : "",
        "aria-current": i + 1 === number ? "step" : undefined,
        "aria-label": t("lesson-exercise", { number: i + 1, count, most: MOST_STARS }),
        onClick: () => onOpen(i + 1),
      },
      i + 1,
      h(
        "span",
        null,
        Array.from({ length: count }, () => h(Icon, { name: "star", class: "earned" })),
      ),
    ),
  );
  const kind = `lesson-steps ${number ? "" : "reading"}`;
  return h("nav", { class: kind, ref: row, "aria-label": t("lesson-exercises") }, steps);
}

/** How far the example has come. @param {{step: number, count: number}} props */
export function Dots({ step, count }) {
  const label = t("lesson-example-step", { step: step + 1, count });
  const dots = Array.from({ length: count }, (_, i) => h("i", { class: i <= step ? "seen" : "" }));
  return h("p", { class: "lesson-note lesson-dots", role: "img", "aria-label": label }, dots);
}

/** The lesson's piece, where there is room. @param {{piece: string}} props */
export function Emblem({ piece }) {
  const { set } = useSettings();
  return h("div", { class: "lesson-emblem" }, h(Portrait, { piece, set }));
}
