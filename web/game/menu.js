import { Button } from "../ui/button.js";
import { Confirm, Dialog } from "../ui/dialog.js";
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
      !game.strict &&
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

/** @typedef {{table: Table, onClose: () => void}} DialogProps */

/** On one device, this also asks who gives up. @param {DialogProps} props */
export function Resign(props) {
  return h(WhoActs, { ...props, type: "resign", icon: "flag", kind: "danger" });
}

/** On one device, either player may be the one who offers. @param {DialogProps} props */
export function OfferDraw(props) {
  return h(WhoActs, { ...props, type: "offer-draw", icon: "draw" });
}

/** @param {DialogProps & {type: "resign" | "offer-draw", icon: string, kind?: string}} props */
function WhoActs({ table: { game, command }, onClose, type, ...look }) {
  /** @param {import("../wire.js").Side} side */
  const choice = (side) =>
    h(Button, {
      ...look,
      label:
        game.you.length > 1
          ? t(`game-${type}-by`, { name: playerSubject(game, side) })
          : t(`game-${type}`),
      onClick: () => {
        onClose();
        command({ type }, side);
      },
    });
  return h(
    Dialog,
    { title: t(`game-${type}-title`), onClose },
    h("p", null, t(`game-${type}-text`)),
    game.you.map(choice),
    h(Button, { icon: "play", label: t("game-play-on"), onClick: onClose }),
  );
}

/** @param {DialogProps} props */
export function Reopen({ table: { command }, onClose }) {
  return h(Confirm, {
    title: t("game-reopen-title"),
    text: t("game-reopen-text"),
    icon: "undo",
    label: t("game-reopen"),
    onConfirm: () => command({ type: "take-back" }),
    onClose,
  });
}
