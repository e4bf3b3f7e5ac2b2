// One table of the pupils, sorted by any column, and their commonest troubles.

import { showError } from "../shell/errors.js";
import { usePlace } from "../shell/place.js";
import { download } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";
import { dayOf, nameOf } from "./parts.js";

/**
 * @typedef {import("../wire.js").PupilRow} Pupil
 * @typedef {{name: string, label: string, of: (pupil: Pupil) => string | number, cell?: (pupil: Pupil) => import("preact").ComponentChild, skill?: boolean}} Column
 */

/** @param {import("../wire.js").ClassProgress} group @returns {Column[]} */
function columnsOf({ skills, mostLevel }) {
  /** @param {string} name @param {Column["of"]} of @param {Column["cell"]} [cell] */
  const column = (name, of, cell) => ({ name, label: t(`class-${name}`), of, cell });
  /** @param {number} level */
  const pip = (level) =>
    h("span", { class: "club-level", style: { "--share": level / mostLevel } }, level || "–");
  return [
    column("name", nameOf, (pupil) =>
      h("a", { href: `#/pupil/${pupil.id}` }, h("bdi", null, nameOf(pupil))),
    ),
    column("lessons", (pupil) => pupil.lessons),
    column("puzzles", (pupil) => pupil.puzzles),
    column("games", (pupil) => pupil.games),
    column(
      "last-active",
      (pupil) => pupil.lastActive ?? 0,
      ({ lastActive }) => (lastActive ? dayOf(lastActive) : "–"),
    ),
    ...skills.map((skill, i) => ({
      name: skill,
      label: t(`skill-${skill}`),
      of: (/** @type {Pupil} */ pupil) => pupil.skills[i],
      cell: (/** @type {Pupil} */ pupil) => pip(pupil.skills[i]),
      skill: true,
    })),
  ];
}

/** @param {import("./class-page.js").TabProps} props */
export function Progress({ id, group }) {
  const [order, setOrder] = usePlace("sort");
  const columns = columnsOf(group);
  const down = !!order?.startsWith("-");
  const sorted = columns.find(({ name }) => name === order?.replace(/^-/, "")) ?? columns[0];
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const pupils = [...group.pupils].sort(
    (a, b) => (down ? -1 : 1) * compare(`${sorted.of(a)}`, `${sorted.of(b)}`),
  );
  /** @param {Column} column */
  const heading = (column) =>
    h(
      "th",
      {
        scope: "col",
        class: column.skill ? "club-skill" : "",
        "aria-sort": column === sorted ? (down ? "descending" : "ascending") : undefined,
      },
      h(
        "button",
        {
          type: "button",
          "data-repeats": "",
          onClick: () => setOrder(`${column === sorted && !down ? "-" : ""}${column.name}`),
        },
        h("span", null, column.label),
      ),
    );
  const save = () =>
    download("GET /api/classes/{id}/progress.csv", { path: { id } }).catch(showError);
  return [
    group.troubles.length > 0 &&
      h(
        "section",
        { class: "card stack" },
        h("h2", null, t("class-troubles")),
        h(
          "ol",
          { class: "grid" },
          group.troubles.map(({ title, pupils: count, lesson }) =>
            h(
              "li",
              { class: "panel stack" },
              h("strong", null, say(title)),
              h("small", { class: "soft" }, t("club-pupils", { count })),
              lesson &&
                h(
                  "a",
                  { href: `#/class/${id}?tab=homework&lesson=${lesson}` },
                  t("class-set-lesson"),
                ),
            ),
          ),
        ),
      ),
    h(
      "section",
      { class: "card stack" },
      h(
        "div",
        { class: "club-scroll", tabIndex: 0, role: "region", "aria-label": t("class-progress") },
        h(
          "table",
          { class: "club-table" },
          h("thead", null, h("tr", null, columns.map(heading))),
          h(
            "tbody",
            null,
            pupils.map((pupil) =>
              h(
                "tr",
                { key: pupil.id },
                columns.map(({ of, cell = of }, i) =>
                  h(i ? "td" : "th", { scope: i ? undefined : "row" }, cell(pupil)),
                ),
              ),
            ),
          ),
        ),
      ),
      h(
        "p",
        { class: "soft" },
        t("class-table-detail", { lessons: group.allLessons, level: group.mostLevel }),
      ),
      h(
        "div",
        { class: "row" },
        h(Button, { icon: "download", label: t("class-spreadsheet"), onClick: save }),
      ),
    ),
  ];
}
