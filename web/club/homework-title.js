import { t } from "../words/words.js";

/** @param {import("../wire.js").HomeworkTask} task */
export function homeworkTitle(task) {
  if (task.kind === "lesson") return t(`lesson-${task.lesson}`);
  if (task.kind === "puzzles") return t(`puzzle-theme-${task.theme}`);
  return task.note || t("homework-position");
}

/** Where a pupil does it. @param {string} id @param {import("../wire.js").HomeworkTask} task */
export function homeworkHref(id, task) {
  if (task.kind === "lesson") return `#/lesson/${task.lesson}`;
  return task.kind === "puzzles" ? `#/puzzles?theme=${task.theme}` : `#/homework/${id}`;
}
