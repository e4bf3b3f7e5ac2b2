// The buttons under the coach. At most one is gold: the thing to do next.

import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Stars } from "./stars.js";

/**
 * @typedef {object} Ways What lies around an exercise.
 * @property {(passed: boolean) => unknown} onNext
 * @property {string} [nextLabel]
 * @property {import("preact").VNode} [leave] the first button; the map unless given
 * @property {() => unknown} [onExplain]
 */

/** @param {string} key @param {string} icon @param {string} label @param {object} rest */
export function action(key, icon, label, rest) {
  return h(Button, { key, icon, label, ...rest });
}

export function mapButton() {
  return action("map", "map", t("lesson-map"), { href: "#/journey" });
}

/**
 * @param {import("./practice.js").Practice} practice
 * @param {import("./practice.js").Shown} shown
 * @param {Ways} ways
 */
export function actionsOf(practice, { phase, view }, ways) {
  const { onNext, nextLabel = t("lesson-next"), leave = mapButton(), onExplain } = ways;
  /** @param {string} kind */
  const restart = (kind) =>
    !practice.strict &&
    action("restart", "retry", t("lesson-restart"), { kind, onClick: () => practice.restart() });
  const next = action("next", "forward", nextLabel, {
    kind: "primary",
    onClick: () => onNext(phase === "solved"),
  });

  if (practice.isFailed || (practice.strict && phase === "solved")) return [leave, next];
  if (phase === "solved") {
    // The stars take the room of a button's words.
    return [restart("round"), h(Stars, { key: "stars", count: view.stars ?? 0 }), next];
  }
  if (phase === "mistaken") {
    const onClick = () => practice.retry();
    return [leave, action("retry", "undo", t("lesson-retry"), { kind: "primary", onClick })];
  }

  const hint =
    !practice.strict &&
    action("hint", "hint", t(view.hint ? "lesson-show" : "lesson-hint"), {
      "data-hints": view.guidance.hints,
      kind: `lesson-hint ${view.stuck ? "primary" : ""} ${view.choices.length > 2 ? "round" : ""}`,
      "aria-disabled": phase !== "playing",
      onClick: () => phase === "playing" && practice.hint(),
    });
  if (view.input !== "choice") {
    const explain =
      onExplain && action("explain", "help", t("lesson-explain"), { onClick: onExplain });
    return [leave, explain, restart(""), hint];
  }
  const choices = view.choices.map((choice) =>
    h(Button, {
      key: choice,
      label: t(`exercise-choice-${choice}`),
      kind: `lesson-choice ${choice === view.hint?.step ? "primary" : ""}`,
      "data-choice": choice,
      "aria-disabled": phase !== "playing",
      onClick: () => practice.take(choice),
    }),
  );
  // Starting again shows the moves once more.
  return [...choices, view.prelude.length > 1 && restart("round"), hint];
}
