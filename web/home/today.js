// The day's card: a few steps on a path, and one button to the next of them.

import { Portrait } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { useSettings } from "../shell/settings.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { showTask } from "./tasks.js";

/** @typedef {import("../wire.js").TodayTask} Task */

/** @param {Task} task */
const isDone = ({ done, total }) => done >= total;

/** The button works before the card has come. @param {{today?: import("../wire.js").Today}} props */
export function TodayCard({ today }) {
  const tasks = today && !today.welcome ? today.tasks : [];
  const next = tasks.find((task) => !isDone(task));
  const finished = tasks.length > 0 && tasks.every((task) => task.extra || isDone(task));
  const begun = tasks.some((task) => task.done > 0);
  const href = today?.welcome ? "#/welcome" : next ? showTask(next).href : "#/journey/next";
  const state = today?.welcome ? "welcome" : finished ? "finished" : begun ? "begun" : "fresh";
  return h(
    "section",
    { class: `card today ${state}`, "aria-labelledby": "today-title", "aria-busy": !today },
    h(
      "div",
      { class: "today-top" },
      h("h2", { id: "today-title" }, t(state === "welcome" ? "today-welcome" : "today-title")),
      tasks.length > 0 &&
        (finished
          ? h("span", { class: "badge good" }, h(Icon, { name: "check" }), t("today-finished"))
          : h("span", { class: "badge" }, h(Icon, { name: "hourglass" }), t("today-length"))),
    ),
    (state === "welcome" || finished) &&
      h(
        "p",
        { class: "today-word" },
        h("img", { src: "themes/fellowship/coach.svg", alt: "" }),
        t(`today-${state}-word`),
      ),
    tasks.length > 0 &&
      h(
        "ol",
        null,
        tasks.map((task) => h(Step, { task, isNext: task === next && !finished })),
      ),
    h(Button, {
      icon: "play",
      label: t(`today-go-${state}`),
      href,
      kind: finished ? "large" : "primary large",
    }),
  );
}

/** @param {{task: Task, isNext: boolean}} props */
function Step({ task, isNext }) {
  const { set } = useSettings();
  const { label, title, href, piece, icon = "" } = showTask(task);
  const { done, total } = task;
  return h(
    "li",
    { class: isDone(task) ? "done" : undefined, "aria-current": isNext ? "step" : undefined },
    h(
      "a",
      { href },
      piece
        ? h(Portrait, { piece, set })
        : h("span", { class: `today-emblem ${task.work.kind}` }, h(Icon, { name: icon })),
      h("span", { class: "today-words" }, h("small", null, label), h("strong", null, title)),
      isDone(task)
        ? h(
            "span",
            { class: "today-tick", role: "img", "aria-label": t("today-done") },
            h(Icon, { name: "check" }),
          )
        : done > 0 &&
            h("progress", {
              value: done,
              max: total,
              "aria-label": t("today-progress", { done, total }),
            }),
    ),
  );
}
