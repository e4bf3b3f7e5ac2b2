// The choice of what to train.

import { Icon } from "../art/icon.js";
import { Dialog } from "../ui/dialog.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** Each with its icon. @type {Record<string, string>} */
export const THEMES = {
  any: "dice",
  mistakes: "history",
  mateIn1: "crown",
  mateIn2: "crown",
  mate: "trophy",
  hangingPiece: "target",
  material: "swords",
  fork: "share",
  pin: "lock",
  skewer: "forward",
  discoveredAttack: "eye",
};

/** @typedef {{theme: string, due: number}} Props `due` counts the player's waiting mistakes */

/** @param {Props & {onChoose?: () => void}} props */
export function ThemeList({ theme, due, onChoose }) {
  /** @param {[string, string]} entry */
  const link = ([name, icon]) =>
    h(
      "a",
      {
        class: name === theme ? "button primary" : "button",
        href: name === "any" ? "#/puzzles" : `#/puzzles?theme=${name}`,
        "aria-current": name === theme || undefined,
        onClick: onChoose,
      },
      h(Icon, { name: icon }),
      h("span", null, t(`puzzle-theme-${name}`)),
      name === "mistakes" && due > 0 && h("b", { title: t("puzzle-due", { count: due }) }, due),
    );
  return h(
    "nav",
    { class: "puzzle-themes", "aria-label": t("puzzle-choose") },
    Object.entries(THEMES).map(link),
  );
}

/** @param {Props & {onClose: () => void}} props */
export function ThemeDialog({ onClose, ...props }) {
  const list = h(ThemeList, { ...props, onChoose: onClose });
  return h(Dialog, { title: t("puzzle-choose-title"), onClose }, list);
}
