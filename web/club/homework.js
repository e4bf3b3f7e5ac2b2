// Setting homework, and seeing who did it and what they tried.

import { Failure } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { usePlace } from "../shell/place.js";
import { api } from "../transport/api.js";
import { Dialog } from "../ui/dialog.js";
import { Choices, Switch } from "../ui/fields.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { useDraft, useGivenPosition } from "./draft.js";
import { homeworkTitle } from "./homework-title.js";
import { Careful, dayOf, Field, Form, nameOf, Tries } from "./parts.js";
import { PositionField, USUAL_START } from "./position-field.js";

/** @param {import("./class-page.js").TabProps} props */
export function Homework({ id }) {
  const { data, error, reload } = useLoad(
    (signal) => api("GET /api/classes/{id}/homework", { path: { id }, signal }),
    [id],
  );
  if (!data) return !!error && h(Failure, { error, retry: reload });
  return h(
    "div",
    { class: "club-columns" },
    h(NewHomework, { id, choices: data, reload }),
    h(
      "div",
      { class: "stack" },
      data.homework.length === 0 && h("p", { class: "soft" }, t("homework-none")),
      data.homework.map((homework) => h(Report, { key: homework.id, homework, reload })),
    ),
  );
}

/** @param {{id: string, choices: import("../wire.js").ClassHomework, reload: () => void}} props */
function NewHomework({ id, choices, reload }) {
  const [lesson, setLesson] = usePlace("lesson");
  const [draft, amend] = useDraft(`homework ${id}`, {
    kind: "lesson",
    theme: /** @type {string} */ (choices.themes[0]),
    count: `${choices.usualPuzzles}`,
    fen: USUAL_START,
    answers: /** @type {string[]} */ ([]),
    answering: false,
    note: "",
    due: choices.usualDue,
  });
  const { theme, count, fen, answers, answering, note, due } = draft;
  // A link to one lesson comes before the draft.
  const kind = lesson ? "lesson" : draft.kind;
  /** @param {string} kind */
  function setKind(kind) {
    setLesson(null);
    amend({ kind });
  }
  /** @param {string} next */
  const setFen = (next) => amend({ fen: next, answers: next === fen ? answers : [] });
  useGivenPosition((given) => {
    setFen(given);
    amend({ kind: "position", answering: true });
  });
  const tasks = {
    lesson: { lesson: lesson ?? choices.lessons[0] },
    puzzles: { theme, count: Number(count) },
    position: { fen, answers, note },
  };
  const task = /** @type {import("../wire.js").HomeworkTask} */ ({ kind, ...Object(tasks)[kind] });
  const send = () =>
    api("POST /api/classes/{id}/homework", { path: { id }, body: { task, due } }).then(reload);
  /** Playing an answer again takes it away. @param {string} uci */
  function onAnswer(uci) {
    const others = answers.filter((one) => one !== uci);
    amend({ answers: answers.includes(uci) ? others : [...others, uci] });
  }
  /** @param {string[]} ids @param {string} prefix */
  const options = (ids, prefix) =>
    ids.map((value) => h("option", { value }, t(`${prefix}-${value}`)));
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("homework-new")),
    h(
      Form,
      { icon: "plus", label: t("homework-set"), send },
      h(Choices, {
        legend: t("homework-kind"),
        value: kind,
        options: Object.entries({ lesson: "book", puzzles: "puzzle", position: "board" }).map(
          ([value, icon]) => ({ value, icon, label: t(`homework-${value}`) }),
        ),
        onChange: setKind,
      }),
      kind === "lesson" &&
        h(
          Field,
          {
            tag: "select",
            label: t("homework-which-lesson"),
            value: tasks.lesson.lesson,
            onValue: setLesson,
          },
          options(choices.lessons, "lesson"),
        ),
      kind === "puzzles" && [
        h(
          Field,
          {
            tag: "select",
            label: t("homework-theme"),
            value: theme,
            onValue: (theme) => amend({ theme }),
          },
          options(choices.themes, "puzzle-theme"),
        ),
        h(Field, {
          type: "number",
          label: t("homework-count"),
          value: count,
          onValue: (count) => amend({ count }),
          min: 1,
          max: choices.mostPuzzles,
          required: true,
        }),
      ],
      kind === "position" && [
        h(PositionField, {
          fen,
          answers,
          from: { class: id, tab: "homework" },
          onFen: setFen,
          onAnswer: answering ? onAnswer : undefined,
        }),
        h(Switch, {
          label: t("homework-answering"),
          checked: answering,
          onChange: (answering) => amend({ answering }),
        }),
        h(Field, {
          label: t("club-note"),
          value: note,
          onValue: (note) => amend({ note }),
          maxLength: 200,
        }),
      ],
      h(Field, {
        type: "date",
        label: t("homework-date"),
        value: due,
        onValue: (due) => amend({ due }),
        min: choices.today,
        required: true,
      }),
    ),
  );
}

/** @param {{homework: import("../wire.js").HomeworkReport, reload: () => void}} props */
function Report({ homework: { id, task, due, total, pupils }, reload }) {
  const [opened, open] = useState(/** @type {string | null} */ (null));
  const shown = pupils.find((pupil) => pupil.id === opened);
  const title = homeworkTitle(task);
  const finished = pupils.filter(({ done }) => done >= total).length;
  return h(
    "article",
    { class: "card stack", "aria-label": title },
    h(
      "div",
      { class: "row club-apart" },
      h("h3", null, title),
      h(Careful, {
        icon: "trash",
        kind: "round quiet",
        label: t("homework-withdraw"),
        text: t("homework-withdraw-text"),
        act: () => api("DELETE /api/homework/{id}", { path: { id } }).then(reload),
      }),
    ),
    h(
      "p",
      { class: "soft" },
      t("homework-state", { day: dayOf(due), done: finished, all: pupils.length }),
    ),
    h(
      "ul",
      { class: "row club-names" },
      pupils.map((pupil) =>
        h(
          "li",
          null,
          h(
            "button",
            {
              type: "button",
              class: `badge ${pupil.done >= total ? "good" : ""}`,
              onClick: () => open(pupil.id),
            },
            h("bdi", null, nameOf(pupil)),
            ` ${pupil.done}/${total}`,
          ),
        ),
      ),
    ),
    shown &&
      h(
        Dialog,
        { title: nameOf(shown), onClose: () => open(null) },
        shown.tries.length > 0
          ? h(Tries, { tries: shown.tries })
          : h("p", null, t(shown.done > 0 ? "pupil-no-wrong-answer" : "homework-no-try")),
      ),
  );
}
