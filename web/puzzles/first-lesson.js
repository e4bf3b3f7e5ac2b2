// In place of a puzzle, for a player who has been taught no theme and has asked for none.

import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { ThemeList } from "./themes.js";

/** @param {import("./themes.js").Props & {lesson: string}} props */
export function FirstLesson({ lesson, wish, menu }) {
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("puzzle-title")),
    h(
      "div",
      { class: "card stack" },
      h(
        "p",
        { class: "puzzle-word" },
        h("img", { src: "themes/fellowship/coach.svg", alt: "" }),
        wish.choice === "mistakes" && `${t("puzzle-no-more-mistakes")} `,
        t("puzzle-first-lesson", { lesson: t(`lesson-${lesson}`) }),
      ),
      h(Button, {
        icon: "map",
        label: t("puzzle-to-lessons"),
        href: "#/journey/next",
        kind: "primary large",
      }),
      h(Button, { icon: "puzzle", label: t("puzzle-anyway"), href: "#/puzzles?theme=all" }),
    ),
    h(ThemeList, { wish, menu }),
  );
}
