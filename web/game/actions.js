// The buttons of a game: the few under the coach, and all of them in the menu.

import { showError } from "../shell/errors.js";
import { navigate } from "../shell/router.js";
import { download } from "../transport/api.js";
import { t } from "../words/words.js";
import { answerer } from "./words.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {{icon: string, label: string, kind?: string, href?: string, key?: string,
 *   title?: string, "aria-disabled"?: boolean, onClick?: () => unknown}} Action
 * @typedef {"menu" | "resign" | "draw" | "reopen"} DialogName
 *
 * @typedef {object} Controls
 * @property {import("./replay.js").Replay} replay
 * @property {import("./help.js").Help[]} helps
 * @property {boolean} mayCreateGames
 * @property {boolean} club
 * @property {() => void} flip
 * @property {(dialog: DialogName) => void} open
 */

/** With the two steps and the menu, as many as fit across a phone. */
const MOST_WORDED = 3;

/** Each has a key, so that the focus never passes to the one that takes its place.
 * @param {string} icon @param {string} name @param {() => unknown} onClick @returns {Action} */
function action(icon, name, onClick) {
  return { icon, key: name, label: t(`game-${name}`), onClick };
}

/** Everything that a player may do now, by name. @param {Table} table @param {Controls} controls */
function available({ client, game, over, mover, command, help }, controls) {
  const { mayCreateGames, flip, open } = controls;
  const { you, players } = game;
  const playing = you.length > 0 && !over;
  const paused = game.clocks?.paused === "asked";
  /** @param {"mayTakeBack" | "mayClaim" | "mayPause" | "maySwap" | "mayRematch"} flag */
  const who = (flag) => you.find((side) => players[side][flag]);
  const [mayTakeBack, claimant] = [who("mayTakeBack"), who("mayClaim")];
  const mayPlayAgain = who("mayRematch") && (game.shared || mayCreateGames);

  // Asked for even when there is one, since it may have been deleted.
  async function rematch() {
    const known = game.rematch;
    const done = you.length === 0 || (await command({ type: "rematch" }));
    if (done && known && known === client.state.value.game?.rematch) navigate(`#/game/${known}`);
  }

  return {
    takeBack: playing &&
      !game.strict && {
        ...action("undo", "take-back", () => mayTakeBack && command({ type: "take-back" })),
        // Not `disabled`, which would drop the keyboard's focus.
        "aria-disabled": !mayTakeBack,
      },
    reopen: over && mayTakeBack && action("undo", "reopen", () => open("reopen")),
    withdraw:
      game.offer &&
      you.includes(game.offer.by) &&
      action("close", "withdraw", () => command({ type: "decline" }, game.offer?.by)),
    claim: claimant && action("draw", "claim", () => command({ type: "claim-draw" }, claimant)),
    waysOut: mover && game.check && action("shield", "ways-out", () => help()),
    pause: who("mayPause") && action("pause", "pause", () => command({ type: "pause" })),
    resume: playing &&
      paused && { ...action("play", "resume", () => command({ type: "resume" })), key: "pause" },
    flip: action("flip", "flip", flip),
    swap: who("maySwap") && action("swap", "swap", () => command({ type: "swap" })),
    offerDraw:
      playing &&
      action("draw", "offer-draw", () =>
        you.length > 1 ? open("draw") : command({ type: "offer-draw" }),
      ),
    resign: playing && action("flag", "resign", () => open("resign")),
    rematch: (mayPlayAgain || game.rematch) && {
      ...action("swords", "rematch", rematch),
      kind: "primary",
    },
  };
}

/** @param {(Action | false | null | undefined | "")[]} actions @returns {Action[]} */
function present(actions) {
  return actions.flatMap((action) => action || []);
}

/** The two answers to the coach's question or to an offer. @param {Table} table @returns {Action[] | null} */
function answers({ game, question, command }) {
  if (question) {
    const { yes, no, answer } = question;
    return [
      { icon: "undo", key: "no", label: no, kind: "primary", onClick: () => answer(false) },
      { icon: "check", key: "yes", label: yes, onClick: () => answer(true) },
    ];
  }
  const side = answerer(game);
  if (!game.offer || !side) return null;
  const { kind } = game.offer;
  return [
    {
      ...action("check", "accept", () => command({ type: "accept", kind }, side)),
      kind: "primary",
    },
    action("close", "decline", () => command({ type: "decline" }, side)),
  ];
}

/** The buttons before the two steps, the most useful first. @param {Table} table @param {Controls} controls */
function wordedActions(table, controls) {
  const { replay, helps, club } = controls;
  const can = available(table, controls);
  const extras = present(helps.map((help) => help.action));
  // The coach may have just invited the player elsewhere: that way then leads, not the rematch.
  const leads = (/** @type {Action} */ extra) => extra.kind === "primary";
  // Nothing in a replay changes the game, or draws the player away from it.
  if (replay.isReplay) return [can.withdraw, can.flip, ...extras.filter((extra) => !leads(extra))];
  if (table.over) {
    return [
      can.withdraw || (!extras.some(leads) && can.rematch),
      ...extras,
      can.reopen || can.flip,
    ];
  }
  if (replay.past) {
    return [{ ...action("last", "back-to-game", () => replay.goTo(replay.last)), kind: "primary" }];
  }
  const urgent =
    can.withdraw ||
    (can.resume && { ...can.resume, kind: "primary" }) ||
    (can.claim && { ...can.claim, kind: "primary" });
  if ((club || table.game.strict) && can.resign)
    return [urgent || can.offerDraw, can.resign, ...extras];
  const aside = helps.find((help) => help.aside)?.aside;
  return [can.takeBack, urgent || can.waysOut || can.pause || aside || can.flip, ...extras];
}

/** @param {Table} table @param {Controls} controls @returns {Action[]} */
export function rowActions(table, controls) {
  const { replay, open } = controls;
  /** @param {"previous" | "next"} icon @param {number} to */
  const step = (icon, to) => ({
    ...action(icon, icon, () => replay.goTo(to)),
    kind: icon === "next" && replay.isReplay ? "round primary" : "round",
    repeats: true,
    "aria-disabled": to < 0 || to > replay.last,
  });
  return (
    answers(table) ?? [
      ...present(wordedActions(table, controls)).slice(0, MOST_WORDED),
      step("previous", replay.ply - 1),
      step("next", replay.ply + 1),
      { ...action("menu", "menu", () => open("menu")), kind: "game-menu-button" },
    ]
  );
}

/** @param {Table} table @param {Controls} controls @returns {Action[]} */
export function menuActions(table, controls) {
  const can = available(table, controls);
  return present([
    can.rematch,
    can.takeBack || can.reopen,
    can.pause || can.resume,
    can.flip,
    can.swap,
    can.claim || can.offerDraw,
    can.resign,
    ...controls.helps.flatMap((help) => help.menu ?? []),
    downloadAction(table.game.id),
    { icon: "print", label: t("sheet-title"), href: `#/sheet/game/${table.game.id}` },
    controls.mayCreateGames && { icon: "plus", label: t("setup-title"), href: "#/new" },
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
