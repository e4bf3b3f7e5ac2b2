// A lesson's worked example, which moves on only when the player asks.

import { play } from "../sound/sounds.js";
import { t } from "../words/words.js";
import { action, mapButton } from "./actions.js";
import { soundOf } from "./practice.js";

/**
 * What `BoardPage` needs for one step of it.
 * @param {import("../wire.js").ExampleStep[]} example
 * @param {number} step from 0
 * @param {{onStep: (step: number) => void, onBegin: () => unknown}} ways
 */
export function exampleProps(example, step, { onStep, onBegin }) {
  const { scene, explanation } = example[step];
  const following = example[step + 1]?.scene;
  function forward() {
    if (following.lastMove) play(soundOf(scene, following));
    onStep(step + 1);
  }
  const back = { kind: "round", onClick: () => onStep(step - 1) };
  const actions = [
    step ? action("back", "back", t("lesson-back"), back) : mapButton(),
    following && action("skip", "play", t("lesson-skip"), { onClick: onBegin }),
    following
      ? action("watch", "forward", t("lesson-next"), { kind: "primary", onClick: forward })
      : action("begin", "play", t("lesson-begin"), { kind: "primary", onClick: onBegin }),
  ];
  return { board: scene, explanation: { ...explanation, serial: -step }, actions };
}
