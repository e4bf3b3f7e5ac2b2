// A player's skills over time, in words and as small charts.

import { Icon } from "../art/icon.js";
import { useSettings } from "../shell/settings.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @typedef {import("../wire.js").SkillReport} Skill */

const WIDTH = 200;
const HEIGHT = 70;

/** @param {import("../wire.js").Report} report */
export function Skills({ skills, mostLevel, spanDays }) {
  const { lang } = useSettings();
  const begun = skills.filter(({ level }) => level > 0);
  /** @param {string} id @param {Skill[]} named */
  const sentence = (id, named) => {
    const names = named.map(({ skill }) => t(`skill-${skill}`).toLocaleLowerCase(lang));
    return named.length > 0 && h("p", null, t(id, { skills: names.join(", ") }));
  };
  /** @param {string} wanted */
  const going = (wanted) => begun.filter(({ trend }) => trend === wanted);
  return h(
    "section",
    { class: "card stack skills" },
    h("h2", null, t("parent-skills")),
    begun.length === 0 && h("p", null, t("parent-no-skill")),
    sentence("parent-skills-rising", going("rising")),
    sentence("parent-skills-falling", going("falling")),
    begun.length > 0 && [
      h(
        "ul",
        { class: "grid" },
        begun.map((skill) => h(SkillCard, { skill, mostLevel, spanDays })),
      ),
      sentence(
        "parent-skills-later",
        skills.filter(({ level }) => level === 0),
      ),
      h("small", { class: "soft" }, t("parent-skills-mean")),
    ],
  );
}

/** @param {{skill: Skill, mostLevel: number, spanDays: number}} props */
function SkillCard({ skill, mostLevel, spanDays }) {
  const { level, trend, history, lessons, puzzles, faults, backInDays } = skill;
  return h(
    "li",
    { class: trend },
    h("h3", null, t(`skill-${skill.skill}`)),
    h(
      "p",
      { class: "skill-level" },
      h("strong", null, t("parent-level", { level, most: mostLevel })),
      h(
        "span",
        null,
        trend !== "steady" && h(Icon, { name: trend === "rising" ? "up" : "down" }),
        t(`parent-trend-${trend}`),
      ),
    ),
    h(Chart, { history, mostLevel }),
    h(
      "p",
      { class: "skill-axis soft", "aria-hidden": true },
      h("span", null, t("parent-days-ago", { days: spanDays })),
      h("span", null, t("today-title")),
    ),
    h(
      "small",
      null,
      [
        t("parent-skill-lessons", { count: lessons.count, most: lessons.of }),
        puzzles.of > 0 && t("parent-skill-puzzles", { count: puzzles.count, most: puzzles.of }),
        faults > 0 && t("parent-skill-faults", { count: faults }),
        backInDays !== null && t("parent-skill-back", { days: backInDays }),
      ]
        .filter(Boolean)
        .join(" "),
    ),
  );
}

/** Mastery from 0 to 100, with a line at each level. @param {{history: number[], mostLevel: number}} props */
function Chart({ history, mostLevel }) {
  const points = history.map((mastery, step) => [
    (WIDTH * step) / (history.length - 1),
    HEIGHT * (1 - mastery / 100),
  ]);
  const line = `M${points.join("L")}`;
  const [cx, cy] = points[points.length - 1];
  const rules = Array.from(
    { length: mostLevel + 1 },
    (_, at) => `M0 ${(HEIGHT * at) / mostLevel}H${WIDTH}`,
  );
  return h(
    "svg",
    { class: "skill-chart", viewBox: `-2 -5 ${WIDTH + 7} ${HEIGHT + 8}`, "aria-hidden": true },
    h("path", { class: "rules", d: rules.join("") }),
    h("path", { class: "area", d: `${line}V${HEIGHT}H0z` }),
    h("path", { class: "line", d: line }),
    h("circle", { cx, cy, r: 4 }),
  );
}
