import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { CoachSwitches } from "./coach-switches.js";
import { playerLabel, playerSubject } from "./players.js";

/** @typedef {import("./table.js").Table} Table */

/**
 * @param {{table: Table, actions: import("./actions.js").Action[], onClose: () => void,
 *   children?: import("preact").ComponentChildren}} props
 */
export function Menu({ table, actions, onClose, children }) {
  const { game, over, command } = table;
  /** @param {import("./actions.js").Action} action */
  const closing = (action) => () => {
    onClose();
    action.onClick?.();
  };
  return h(
    Dialog,
    { title: t("game-menu"), onClose },
    h(
      "div",
      { class: "game-menu" },
      actions.map((action) => h(Button, { ...action, onClick: closing(action) })),
    ),
    !over &&
      game.you.map((side) =>
        h(
          "details",
          { key: side },
          h("summary", null, t("game-coach-for", { name: playerLabel(game, side) })),
          h(CoachSwitches, {
            coach: game.players[side].coach,
            onChange: (coach) => command({ type: "set-coach", coach }, side),
          }),
        ),
      ),
    children,
  );
}

/** On one device, this also asks who gives up. @param {{table: Table, onClose: () => void}} props */
export function Resign({ table: { game, command }, onClose }) {
  /** @param {import("../wire.js").Side} side */
  const resign = (side) =>
    h(Button, {
      icon: "flag",
      kind: "danger",
      label:
        game.you.length > 1
          ? t("game-resigns", { name: playerSubject(game, side) })
          : t("game-resign"),
      onClick: () => {
        onClose();
        command({ type: "resign" }, side);
      },
    });
  return h(
    Dialog,
    { title: t("game-resign-title"), onClose },
    h("p", null, t("game-resign-text")),
    game.you.map(resign),
    h(Button, { icon: "play", label: t("game-play-on"), onClick: onClose }),
  );
}
