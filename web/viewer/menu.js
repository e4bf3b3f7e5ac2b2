// The study's commands, and the menu that holds them all.

import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { moveText } from "./moves.js";

/**
 * @typedef {Parameters<typeof Button>[0]} Action
 * @typedef {import("./study.js").Study} Study
 */

/** @param {Study} study @param {"first" | "previous" | "next" | "last"} icon @returns {Action} */
export function step({ tree, at, goTo }, icon) {
  const to = { first: 0, previous: tree.previous(at), next: tree.next(at), last: tree.last(at) }[
    icon
  ];
  const label = t(["first", "last"].includes(icon) ? `viewer-${icon}` : `game-${icon}`);
  return {
    icon,
    key: icon,
    label,
    kind: "round",
    repeats: true,
    "aria-disabled": to === at,
    onClick: () => goTo(to),
  };
}

/**
 * The way into the variations that start here, or else out of the one on show.
 * @param {Study} study @param {() => void} choose
 * @returns {Action | null}
 */
export function branchAction({ tree, at, goTo }, choose) {
  const [, ...others] = tree.children[at];
  if (others.length > 0) {
    const onClick = others.length > 1 ? choose : () => goTo(others[0]);
    return { icon: "compass", key: "branch", label: t("viewer-variation"), onClick };
  }
  const replaced = tree.replaced(at);
  if (replaced === null) return null;
  return { icon: "back", key: "main", label: t("viewer-main-line"), onClick: () => goTo(replaced) };
}

/** Changes to the tree at the move on show. @param {Study} study @param {(error: unknown) => void} onError */
export function treeTools(study, onError) {
  const { tree, at } = study;
  /** @param {"promote" | "delete"} kind @param {string} icon @param {boolean} possible @returns {Action} */
  const tool = (kind, icon, possible) => ({
    icon,
    label: t(`study-${kind}`),
    "aria-disabled": !possible,
    onClick: () => possible && study.edit({ kind }).catch(onError),
  });
  const undo = {
    icon: "undo",
    label: t("study-undo"),
    "aria-disabled": !study.mayUndo,
    onClick: () => study.undo().catch(onError),
  };
  return [tool("promote", "up", tree.replaced(at) !== null), tool("delete", "trash", at > 0), undo];
}

/** @param {{study: Study, onClose: () => void}} props */
export function Branches({ study: { tree, at, goTo }, onClose }) {
  /** @param {number} to @param {number} rank */
  const choice = (to, rank) =>
    h(Button, {
      label: moveText(tree, to, true),
      kind: rank ? "" : "primary",
      onClick: () => goTo(to),
    });
  return h(
    Dialog,
    { title: t("viewer-branches"), onClose },
    h("div", { class: "stack", onClick: onClose }, tree.children[at].map(choice)),
  );
}

/**
 * @param {{groups: Record<string, Action[]>, onClose: () => void,
 *   children?: import("preact").ComponentChildren}} props `groups` by the id of their heading
 */
export function Menu({ groups, onClose, children }) {
  return h(
    Dialog,
    { title: t("game-menu"), onClose },
    Object.entries(groups).map(
      ([heading, tools]) =>
        tools.length > 0 && [
          h("h3", { class: "study-heading" }, t(heading)),
          // Before the button's own click, which may open another dialog.
          h(
            "div",
            { class: "game-menu", onClickCapture: onClose },
            tools.map((tool) => h(Button, { ...tool, kind: "" })),
          ),
        ],
    ),
    children,
  );
}
