// Every button of the analysis board, and where each stands.

import { t } from "../words/words.js";
import { branchAction, step, treeTools } from "./menu.js";

/**
 * @typedef {import("./menu.js").Action} Action
 * @typedef {"menu" | "branches" | "move" | "game"} DialogName
 *
 * @typedef {object} Controls
 * @property {import("./owl.js").Owl} owl
 * @property {{on: boolean, toggle: () => void} | null} engine null where it is not offered
 * @property {ReturnType<typeof import("./projector.js").useProjector>} projector
 * @property {(dialog: DialogName) => void} open
 * @property {() => void} draw
 * @property {() => void} flip
 * @property {() => unknown} playOn
 */

/** @param {string} icon @param {string} id of its label @param {() => unknown} onClick @returns {Action} */
function button(icon, id, onClick) {
  return { icon, key: id, label: t(id), onClick };
}

/** @param {(Action | false | null | undefined)[]} actions */
function present(actions) {
  return actions.filter((action) => !!action);
}

/** @param {import("./study.js").Study} study @param {import("./board.js").Layer} layer @param {Controls} controls */
export function commandsOf(study, layer, { owl, engine, projector, open, ...controls }) {
  const { tree, at, mayEdit } = study;
  const lines = engine && {
    ...button("computer", "study-engine", engine.toggle),
    "aria-pressed": engine.on,
  };
  const why = engine && button("help", "study-why", owl.explain);
  const threat = engine && button("target", "study-threat", owl.showThreat);
  const comment = mayEdit && button("edit", "study-note", () => open("move"));
  const pen = mayEdit && button("forward", "study-draw", controls.draw);
  const [promote, remove, undo] = mayEdit ? treeTools(study, owl.refuse) : [];
  const flip = button("flip", "game-flip", controls.flip);
  const menu = button("menu", "game-menu", () => open("menu"));
  // Each of these would lead to the engine.
  const isFree = !study.record.beingPlayed;
  const playOn = isFree && button("swords", "viewer-play-on", controls.playOn);

  const watch = button(
    owl.board ? "undo" : "play",
    owl.board ? "review-hide" : "review-show",
    owl.toggleLine,
  );
  const onward = owl.hasLine && tree.next(at) === at ? watch : step(study, "next");
  const steps = [step(study, "previous"), { ...onward, kind: "round primary" }];
  const leave = { ...button("close", "study-projector-stop", projector.stop), kind: "round" };
  const branch = branchAction(study, () => open("branches"));
  const usual = [layer.lead ?? lines ?? playOn, branch ?? (comment || flip), ...steps, menu];
  const edit = `#/editor?${new URLSearchParams({ fen: tree.nodes[at].fen })}`;
  return {
    actions: present(projector.on ? [...steps, leave] : (layer.actions ?? usual)),
    tools: present(
      layer.actions ? [lines, comment, pen, flip, menu] : [why, comment, pen, undo, flip, playOn],
    ),
    ofMove: present([lines, why, threat, comment, pen, promote, remove, undo]),
    ofBoard: present([
      playOn,
      flip,
      step(study, "first"),
      step(study, "last"),
      button("view-side", "study-projector", projector.start),
      isFree && { icon: "board", label: t("viewer-edit"), href: edit },
    ]),
    about: button("info", "viewer-tags", () => open("game")),
    keys: {
      l: lines,
      x: threat,
      w: why,
      c: comment,
      f: flip,
      "^z": undo,
      Escape: projector.on && leave,
    },
  };
}
