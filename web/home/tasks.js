// How each kind of work on the day's card is named and pictured, and where it leads.

import { homeworkHref, homeworkTitle } from "../club/homework-title.js";
import { capitalised, t } from "../words/words.js";

/**
 * @typedef {object} Shown
 * @property {string} label the kind of work
 * @property {string} title
 * @property {string} href
 * @property {string} [piece] its picture, or else
 * @property {string} [icon]
 */

/** @param {import("../wire.js").TodayTask} task @returns {Shown} */
export function showTask({ work, total, extra }) {
  const label = t(`today-${work.kind}`, { count: total, when: extra ? "extra" : "now" });
  switch (work.kind) {
    case "homework": {
      const day = new Date(`${work.due}T12:00`).toLocaleDateString(document.documentElement.lang, {
        day: "numeric",
        month: "long",
      });
      const href = homeworkHref(work.id, work.task);
      return {
        label: t("today-homework-for", { day }),
        title: homeworkTitle(work.task),
        href,
        icon: "book",
      };
    }
    case "mistakes": {
      const title = t("today-mistakes-title", { count: total });
      return { label, title, href: "#/puzzles?theme=mistakes&today", icon: "history" };
    }
    case "lesson":
    case "revision": {
      const href = work.kind === "lesson" && work.scene ? "#/journey/next" : `#/lesson/${work.id}`;
      return { label, title: t(`lesson-${work.id}`), href, piece: work.piece };
    }
    case "puzzles": {
      const href = work.skill ? `#/puzzles?skill=${work.skill}&today` : "#/puzzles?today";
      return { label, title: t(`skill-${work.skill ?? "mixed"}`), href, icon: "puzzle" };
    }
    case "captain": {
      const href = work.land ? `#/challenge/${work.land}` : `#/play?opponent=${work.opponent}`;
      return { label, title: capitalised(t(`opponent-${work.opponent}`)), href, piece: work.piece };
    }
    case "finale":
    case "test": {
      const icon = work.kind === "test" ? "trophy" : "ring";
      return { label, title: t(`today-${work.kind}-title`), href: "#/journey/next", icon };
    }
  }
}
