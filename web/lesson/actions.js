// The buttons under the coach. At most one is gold: the thing to do next.

import { Stars } from "../journey/stars.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { SLIPS_BEFORE_HELP } from "./practice.js";

/**
 * @param {import("./practice.js").Practice} practice
 * @param {import("./practice.js").Shown} shown
 * @param {() => void} goOn
 */
export function actionsOf(practice, { number, phase, view, hints, slips }, goOn) {
  const map = h(Button, { icon: "map", label: t("lesson-map"), href: "#/journey" });
  const restart = h(Button, {
    icon: "retry",
    label: t("lesson-restart"),
    // The stars take the room of its words.
    kind: phase === "solved" ? "round" : "",
    onClick: () => practice.open(number),
  });
  /** @param {string} icon @param {string} id @param {() => void} onClick */
  const main = (icon, id, onClick) =>
    h(Button, { key: "main", icon, label: t(id), kind: "primary", onClick });

  if (!view) return [map, main("play", "lesson-begin", goOn)];
  if (phase === "mistaken") return [map, main("undo", "lesson-retry", () => practice.retry())];
  if (phase === "solved") {
    return [restart, h(Stars, { count: view.stars ?? 0 }), main("forward", "lesson-next", goOn)];
  }

  const isStuck = slips >= SLIPS_BEFORE_HELP;
  const hint = h(Button, {
    key: "main",
    icon: "hint",
    "data-hints": hints,
    label: t(hints > 0 ? "lesson-show" : "lesson-hint"),
    kind: `lesson-hint ${isStuck ? "primary" : ""} ${view.choices.length > 2 ? "round" : ""}`,
    "aria-disabled": phase !== "playing",
    onClick: () => phase === "playing" && practice.hint(),
  });
  const explain = h(Button, {
    icon: "help",
    label: t("lesson-explain"),
    onClick: () => practice.open(0),
  });
  if (view.input !== "choice") return [map, explain, restart, hint];
  const choices = view.choices.map((choice) =>
    h(Button, {
      label: t(`exercise-choice-${choice}`),
      kind: `lesson-choice ${hints > 1 && choice === view.hint?.step ? "primary" : ""}`,
      "data-choice": choice,
      onClick: () => practice.take(choice),
    }),
  );
  return [...choices, hint];
}
