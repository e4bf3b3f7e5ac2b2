// One question of a test, with the marks so far beside the board.

import { Icon } from "../art/icon.js";
import { ExercisePlayer } from "../lesson/exercise.js";
import { showError } from "../shell/errors.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/**
 * @param {object} props
 * @param {{id: string, test: string}} props.path
 * @param {import("../wire.js").TestView} props.test
 * @param {number} props.number
 * @param {() => void} props.onNext
 */
export function Question({ path: testPath, test: { bar, marks }, number, onNext }) {
  const [answered, setAnswered] = useState(0);
  const path = { ...testPath, number };

  /** @type {import("../lesson/practice.js").Send} */
  async function send(body) {
    const view = await api("POST /api/profiles/{id}/journey/tests/{test}/{number}", { path, body });
    if (view.stars || view.judged?.verdict === "wrong") setAnswered(number);
    return view;
  }
  const pass = h(Button, {
    key: "pass",
    icon: "help",
    label: t("exam-pass"),
    onClick: () =>
      api("POST /api/profiles/{id}/journey/tests/{test}/{number}/pass", { path }).then(
        onNext,
        showError,
      ),
  });
  return h(
    ExercisePlayer,
    {
      id: String(number),
      title: t(bar ? "exam-question-of" : "exam-question", { ...bar, number }),
      send,
      strict: true,
      keepsPlace: true,
      leave: answered === number ? undefined : pass,
      onNext,
    },
    h(Marks, { marks, count: bar?.count ?? number }),
  );
}

/** @param {{marks: boolean[], count: number}} props */
function Marks({ marks, count }) {
  const items = Array.from({ length: count }, (_, i) => {
    if (i >= marks.length)
      return h("li", { class: i === marks.length ? "now" : "", "aria-hidden": true });
    return h(
      "li",
      { class: marks[i] ? "right" : "missed" },
      h(Icon, { name: marks[i] ? "check" : "minus" }),
      h(
        "span",
        { class: "visually-hidden" },
        t(marks[i] ? "exam-right" : "exam-wrong", { number: i + 1 }),
      ),
    );
  });
  return h("ol", { class: "exam-marks" }, items);
}
