// The stars of an exercise, and of a lesson.

import { Icon } from "../art/icon.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

export const MOST_STARS = 3;

/** Three stars, of which `count` are gold. @param {{count: number}} props */
export function Stars({ count }) {
  return h(
    "span",
    { class: "stars", role: "img", "aria-label": t("lesson-stars", { count, most: MOST_STARS }) },
    Array.from({ length: MOST_STARS }, (_, i) =>
      h(Icon, { name: "star", class: i < count ? "earned" : "missed" }),
    ),
  );
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
