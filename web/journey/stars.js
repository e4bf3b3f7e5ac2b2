import { Icon } from "../art/icon.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { MOST_STARS } from "./progress.js";

/** Three stars, of which `count` are gold. @param {{count: number}} props */
export function Stars({ count }) {
  return h(
    "span",
    { class: "stars", role: "img", "aria-label": t("journey-stars", { count, most: MOST_STARS }) },
    Array.from({ length: MOST_STARS }, (_, i) =>
      h(Icon, { name: "star", class: i < count ? "earned" : "missed" }),
    ),
  );
}
