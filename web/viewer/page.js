// Stepping through a recorded game, with its comments and variations.

import { BoardPage } from "../board/board-page.js";
import { otherSide } from "../board/placement.js";
import { listAddress } from "../files/list.js";
import { PlayOn } from "../files/play-on.js";
import { loadRecord, noteInAddress } from "../files/source.js";
import { recordTitle, resultText } from "../files/summary.js";
import { FileTrouble } from "../files/trouble.js";
import { showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { useSettings } from "../shell/settings.js";
import { play } from "../sound/sounds.js";
import { api } from "../transport/api.js";
import { isLasting } from "../transport/error.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Choices } from "../ui/fields.js";
import { h, useLayoutEffect, useMemo, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { MoveTree, moveText } from "./moves.js";
import { BrokenGame, RecordedPlayer, Tags } from "./parts.js";
import { useTools } from "./tools.js";
import { Tree } from "./tree.js";
import { wordsAt } from "./words.js";

/**
 * @typedef {import("../game/actions.js").Action} Action
 * @typedef {import("../wire.js").Side} Side
 *
 * @typedef {object} ViewerProps
 * @property {import("../wire.js").RecordView} record
 * @property {string[]} params
 * @property {string | null} letters
 * @property {((letters: string) => void) | null} chooseLetters null when they are not in doubt
 * @property {number} first the node to show first, if there is such a node
 * @property {Action} back
 */

const LETTERS = ["en", "fr"];

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params, query }) {
  const [letters, setLetters] = useState(
    LETTERS.find((code) => code === query.get("letters")) ?? null,
  );
  const { data, error, reload } = useLoad(
    (signal) => loadRecord(params, letters, signal),
    [letters],
  );
  if (error) return h(FileTrouble, { error, retry: reload });
  if (!data) return h("div", { class: "page" });
  const { record, total } = data;
  const { fault } = record.summary;
  const back =
    total > 1
      ? { icon: "list", label: t("viewer-list"), href: listAddress(params[1]) }
      : { icon: "folder", label: t("files-another"), href: "#/open" };
  if (fault && record.nodes.length === 0) return h(BrokenGame, { record, fault, back });
  const chooseLetters = record.twoReadings && params[0] === "file" ? setLetters : null;
  return h(Viewer, {
    record,
    params,
    letters,
    chooseLetters,
    back,
    first: Number(query.get("at") ?? Number.NaN),
  });
}

/** @param {ViewerProps} props */
function Viewer(props) {
  const { record, letters, chooseLetters, first, back } = props;
  const { view, set, lang } = useSettings();
  const tree = useMemo(() => new Tree(record.nodes), [record]);
  const usual = record.summary.fault ? tree.last(0) : 0;
  const [{ at, note }, setPlace] = useState({ at: record.nodes[first] ? first : usual, note: "" });
  const [bottom, setBottom] = useState(/** @type {Side} */ ("silver"));
  const [dialog, open] = useState(/** @type {"menu" | "branches" | null} */ (null));
  const [start, setStart] = useState(
    /** @type {import("../files/play-on.js").Start | null} */ (null),
  );
  const tell = (/** @type {string} */ id) => setPlace((place) => ({ ...place, note: id }));
  const tools = useTools(props, tree, () => tell("viewer-kept"));
  const node = tree.nodes[at];
  const close = () => open(null);

  /** @param {number} to */
  function goTo(to) {
    close();
    if (to !== at)
      play(tree.previous(to) === at && tree.nodes[to].san.includes("x") ? "capture" : "move");
    setPlace({ at: to, note: "" });
  }
  useKeys(tree, at, goTo);
  useLayoutEffect(
    () => noteInAddress({ letters: letters ?? "", at: at === usual ? "" : String(at) }),
    [at],
  );

  const playOn = () =>
    startAt(tree, at).then((found) => (found ? setStart(found) : tell("viewer-over")), showError);
  const flip = { icon: "flip", label: t("game-flip"), onClick: () => setBottom(otherSide(bottom)) };
  /** @param {string} icon @param {string} label @param {number} to */
  const step = (icon, label, to) => ({
    icon,
    label: t(label),
    kind: "round",
    repeats: true,
    "aria-disabled": to === at,
    onClick: () => goTo(to),
  });
  const ends = [step("first", "viewer-first", 0), step("last", "viewer-last", tree.last(at))];
  const asking = chooseLetters && !letters;
  const actions = asking
    ? LETTERS.map((code) => ({
        label: t(`viewer-letters-${code}`),
        onClick: () => chooseLetters(code),
      }))
    : [
        { icon: "swords", label: t("viewer-play-on"), onClick: playOn },
        branchAction(tree, at, goTo, () => open("branches")) ?? flip,
        step("previous", "game-previous", tree.previous(at)),
        { ...step("next", "game-next", tree.next(at)), kind: "round primary" },
        { icon: "menu", label: t("game-menu"), onClick: () => open("menu") },
      ];
  const said = asking ? "viewer-two-readings" : note;
  const moves = () =>
    h(MoveTree, { tree, at, result: resultText(record.summary), lang, onChoose: goTo });
  /** @param {Side} side */
  const bar = (side) => h(RecordedPlayer, { record, tree, at, side, set });
  const edit = {
    icon: "edit",
    label: t("viewer-edit"),
    href: `#/editor?${new URLSearchParams({ fen: node.fen })}`,
  };

  return [
    h(
      BoardPage,
      {
        title: recordTitle(record.summary),
        board: {
          fen: node.fen,
          // Nobody sits on the far side of a game that is only read.
          view: view === "map" ? view : "side",
          bottom,
          lastMove: node.uci,
          check: node.checkedKing,
          onSquare: () => tell("viewer-touch"),
        },
        explanation: said
          ? { phrases: [{ id: said }], tone: said === "viewer-kept" ? "good" : "hint" }
          : wordsAt(record, tree, at),
        actions: actions.map((action) => h(Button, action)),
        above: bar(otherSide(bottom)),
        below: bar(bottom),
      },
      h(
        "div",
        { class: "viewer-panel" },
        moves(),
        h(
          "div",
          { class: "viewer-tools" },
          [...ends, ...(asking ? [] : tools)].map((tool) =>
            h(Button, { ...tool, kind: "quiet round" }),
          ),
        ),
      ),
    ),
    start && h(PlayOn, { start, onClose: () => setStart(null) }),
    dialog === "branches" &&
      h(
        Dialog,
        { title: t("viewer-branches"), onClose: close },
        tree.children[at].map((to, rank) =>
          h(Button, {
            label: moveText(tree, to, true),
            kind: rank ? "" : "primary",
            onClick: () => goTo(to),
          }),
        ),
      ),
    dialog === "menu" &&
      h(
        Dialog,
        { title: t("game-menu"), onClose: close },
        h(
          "div",
          { class: "game-menu", onClick: close },
          [...tools, ...ends, flip, edit, back].map((tool) => h(Button, { ...tool, kind: "" })),
        ),
        chooseLetters &&
          h(Choices, {
            legend: t("viewer-letters"),
            value: letters,
            options: LETTERS.map((value) => ({ value, label: t(`viewer-letters-${value}`) })),
            onChange: chooseLetters,
          }),
        moves(),
        h(Tags, { tags: record.tags }),
      ),
  ];
}

/**
 * The way into the variations that start here, or else out of the one on show.
 * @param {Tree} tree @param {number} at @param {(to: number) => void} goTo @param {() => void} choose
 * @returns {Action | null}
 */
function branchAction(tree, at, goTo, choose) {
  const [, ...others] = tree.children[at];
  if (others.length > 0) {
    const onClick = others.length > 1 ? choose : () => goTo(others[0]);
    return { icon: "compass", label: t("viewer-variation"), onClick };
  }
  const replaced = tree.replaced(at);
  return replaced === null
    ? null
    : { icon: "undo", label: t("viewer-main-line"), onClick: () => goTo(replaced) };
}

/** @param {Tree} tree @param {number} at @param {(to: number) => void} goTo */
function useKeys(tree, at, goTo) {
  useLayoutEffect(() => {
    const siblings = at > 0 ? tree.children[tree.previous(at)] : [];
    /** @type {Record<string, number | undefined>} */
    const targets = {
      ArrowLeft: tree.previous(at),
      ArrowRight: tree.next(at),
      ArrowUp: siblings[siblings.indexOf(at) - 1],
      ArrowDown: siblings[siblings.indexOf(at) + 1],
      Home: 0,
      End: tree.last(at),
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const { key, target, altKey, metaKey } = event;
      const taken =
        target instanceof Element && target.closest(".board, .coach-words, input, dialog");
      const to = targets[key];
      if (to === undefined || taken || altKey || metaKey) return;
      event.preventDefault();
      goTo(to);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

/** Where a game could start from, or null when it would be over. @param {Tree} tree @param {number} at */
async function startAt(tree, at) {
  /** @param {import("../files/play-on.js").Start} start */
  const ifPlaying = async (start) =>
    (await api("POST /api/position", { body: start })).status === "playing" ? start : null;
  try {
    return await ifPlaying(tree.playable(at));
  } catch (error) {
    if (!isLasting(error)) throw error;
    // The record went on past an automatic draw, or is too long: only its position is kept.
    return ifPlaying({ fen: tree.nodes[at].fen, moves: [] });
  }
}
