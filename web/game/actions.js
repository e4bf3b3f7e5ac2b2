// The buttons of a game: the few under the coach, and all of them in the menu.

import { showError } from "../shell/errors.js";
import { download } from "../transport/api.js";
import { t } from "../words/words.js";
import { answerer } from "./words.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {{icon: string, label: string, kind?: string, href?: string,
 *   disabled?: boolean, onClick?: () => void}} Action
 *
 * @typedef {object} Controls
 * @property {import("./replay.js").Replay} replay
 * @property {import("./help.js").Help[]} helps
 * @property {() => void} flip
 * @property {(dialog: "menu" | "resign") => void} open
 */

/** With the two steps and the menu, as many as fit across a phone. */
const MOST_WORDED = 3;

/** Everything that a player may do now, by name. @param {Table} table @param {Controls} controls */
function available({ game, over, mover, command, help }, { flip, open }) {
  const seated = game.you.length > 0;
  const playing = seated && !over;
  const paused = game.clocks?.paused === "asked";
  /** @param {string} icon @param {string} name @param {() => unknown} onClick @returns {Action} */
  const action = (icon, name, onClick) => ({ icon, label: t(`game-${name}`), onClick });
  // On one device the players keep their chairs, so the board turns with the armies.
  const swap = async () => (await command({ type: "swap" })) && game.you.length > 1 && flip();
  /** @type {Action} */
  const rematch = game.rematch
    ? { icon: "swords", label: t("game-rematch"), href: `#/game/${game.rematch}` }
    : action("swords", "rematch", () => command({ type: "rematch" }));
  return {
    takeBack: seated &&
      !game.rematch && {
        ...action("undo", "take-back", () => command({ type: "take-back" })),
        disabled: game.moves.length === 0,
      },
    withdraw:
      game.offer &&
      game.you.includes(game.offer.by) &&
      action("close", "withdraw", () => command({ type: "decline" }, game.offer?.by)),
    claim:
      playing &&
      game.claimable.length > 0 &&
      action("draw", "claim", () => command({ type: "claim-draw" })),
    waysOut: mover && game.check && action("shield", "ways-out", () => help()),
    pause:
      playing &&
      game.clocks &&
      !paused &&
      action("pause", "pause", () => command({ type: "pause" })),
    resume: playing && paused && action("play", "resume", () => command({ type: "resume" })),
    flip: action("flip", "flip", flip),
    swap: playing && action("swap", "swap", swap),
    offerDraw: playing && action("draw", "offer-draw", () => command({ type: "offer-draw" })),
    resign: playing && action("flag", "resign", () => open("resign")),
    rematch: over && (seated || game.rematch) && { ...rematch, kind: "primary" },
  };
}

/** @param {(Action | false | null | undefined | "")[]} actions @returns {Action[]} */
function present(actions) {
  return actions.flatMap((action) => action || []);
}

/** @param {Table} table @param {Controls} controls @returns {Action[]} */
export function rowActions(table, controls) {
  const { game, question, command, over } = table;
  const { replay, helps, open } = controls;
  if (question) {
    return [
      { icon: "undo", label: question.no, kind: "primary", onClick: () => question.answer(false) },
      { icon: "check", label: question.yes, onClick: () => question.answer(true) },
    ];
  }
  const side = answerer(game);
  if (game.offer && side) {
    const { kind } = game.offer;
    return [
      {
        icon: "check",
        label: t("game-accept"),
        kind: "primary",
        onClick: () => command({ type: "accept", kind }, side),
      },
      {
        icon: "close",
        label: t("game-decline"),
        onClick: () => command({ type: "decline" }, side),
      },
    ];
  }

  const can = available(table, controls);
  const extras = helps.map((help) => help.action);
  const urgent =
    can.withdraw ||
    (can.resume && { ...can.resume, kind: "primary" }) ||
    (can.claim && { ...can.claim, kind: "primary" });
  // The coach may have just invited the player elsewhere: that way then leads, not the rematch.
  const led = extras.some((extra) => extra?.kind === "primary");
  let worded = over
    ? [can.withdraw || (!led && can.rematch), ...extras, can.takeBack || can.flip]
    : [can.takeBack, urgent || can.waysOut || can.pause || can.flip, ...extras];
  if (replay.past && !over) {
    worded = [
      {
        icon: "last",
        label: t("game-back-to-game"),
        kind: "primary",
        onClick: () => replay.goTo(replay.last),
      },
    ];
  }
  /** @param {"previous" | "next"} icon @param {number} to */
  const step = (icon, to) => ({
    icon,
    key: icon,
    label: t(`game-${icon}`),
    kind: "round",
    repeats: true,
    // Not `disabled`, which would drop the keyboard's focus at either end.
    "aria-disabled": to < 0 || to > replay.last,
    onClick: () => replay.goTo(to),
  });
  const menu = { icon: "menu", key: "menu", label: t("game-menu"), onClick: () => open("menu") };
  return [
    ...present(worded).slice(0, MOST_WORDED),
    step("previous", replay.ply - 1),
    step("next", replay.ply + 1),
    menu,
  ];
}

/** @param {Table} table @param {Controls} controls @returns {Action[]} */
export function menuActions(table, controls) {
  const can = available(table, controls);
  return present([
    can.rematch,
    can.takeBack,
    can.pause || can.resume,
    can.flip,
    can.swap,
    can.claim || can.offerDraw,
    can.resign,
    ...controls.helps.flatMap((help) => help.menu ?? []),
    downloadAction(table.game.id),
    { icon: "print", label: t("sheet-title"), href: `#/sheet/game/${table.game.id}` },
    { icon: "plus", label: t("setup-title"), href: "#/new" },
  ]);
}

/** @param {string} id @returns {Action} */
function downloadAction(id) {
  return {
    icon: "download",
    label: t("games-download"),
    onClick: () => download("GET /api/games/{id}/pgn", { path: { id } }).catch(showError),
  };
}
