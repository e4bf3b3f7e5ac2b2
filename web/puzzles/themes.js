// The choice of what to train.

import { Icon } from "../art/icon.js";
import { Dialog } from "../ui/dialog.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @type {Partial<Record<import("../wire.js").Skill, string>>} */
const ICONS = {
  capturing: "target",
  mating: "crown",
  defending: "shield",
  opening: "flag",
  forks: "share",
  pins: "lock",
  discoveries: "eye",
  combinations: "swords",
  endings: "hourglass",
};

/** @typedef {{wish: import("./wish.js").Wish, menu?: import("../wire.js").PuzzleMenu}} Props */

/**
 * The themes that she has been taught come first. The others wait to be asked for.
 * @param {Props & {onChoose?: () => void}} props
 */
export function ThemeList({ wish, menu, onChoose }) {
  const { themes = [], mistakesDue: due = 0 } = menu ?? {};
  /** @param {string} name @param {string} icon */
  const link = (name, icon, href = `#/puzzles?theme=${name}`, label = `puzzle-theme-${name}`) =>
    h(
      "a",
      {
        class: name === wish.choice ? "button primary" : "button",
        href,
        "aria-current": name === wish.choice || undefined,
        onClick: onChoose,
      },
      h(Icon, { name: icon }),
      h("span", null, t(label)),
      name === "mistakes" && due > 0 && h("b", { title: t("puzzle-due", { count: due }) }, due),
    );
  /** @param {boolean} wanted */
  const links = (wanted) =>
    themes
      .filter(({ taught }) => taught === wanted)
      .map(({ theme, skill }) => link(theme, ICONS[skill] ?? "pawn"));
  const [taught, later] = [links(true), links(false)];
  return h(
    "nav",
    { class: "puzzle-choices", "aria-label": t("puzzle-choose") },
    h(
      "div",
      { class: "puzzle-themes" },
      taught.length > 0 && link("any", "dice", "#/puzzles"),
      link("mistakes", "history"),
      link("climb", "trophy", "#/climb", "climb-title"),
      link("worksheet", "print", "#/worksheet", "home-worksheet"),
      taught,
    ),
    later.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, t("puzzle-later")),
        h("div", { class: "puzzle-themes" }, link("all", "dice"), later),
      ),
  );
}

/** @param {Props & {onClose: () => void}} props */
export function ThemeDialog({ onClose, ...props }) {
  const list = h(ThemeList, { ...props, onChoose: onClose });
  return h(Dialog, { title: t("puzzle-choose-title"), onClose }, list);
}
