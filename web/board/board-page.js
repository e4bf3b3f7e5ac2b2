// The layout of every page that is a board: it fills the window and never scrolls.

import { Header } from "../shell/header.js";
import { prepareSound } from "../sound/sounds.js";
import { measured } from "../ui/measured.js";
import { h, useEffect } from "../vendor/preact/index.js";
import { Board } from "./board.js";
import { Coach } from "./coach.js";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * @param {object} props
 * @param {string} props.title
 * @param {import("./board.js").BoardProps} props.board its picture defaults to the explanation's
 * @param {import("./coach.js").Saying | null} [props.explanation]
 * @param {Children} [props.actions] one row of buttons, under the coach
 * @param {Children} [props.above] the far player's bar, given with `below`
 * @param {Children} [props.below]
 * @param {Children} [props.overlay] laid over the board, which still takes every touch
 * @param {boolean} [props.turned] the coach and the actions face the far player
 * @param {Children} [props.children] the panel: it takes the room that is left, and may scroll
 */
export function BoardPage(props) {
  const { title, board, explanation, actions, above, below, overlay, turned, children } = props;
  useEffect(prepareSound, []);
  return h(
    "div",
    {
      class: `board-page ${above ? "with-bars" : ""} ${turned ? "turned" : ""}`,
      "data-view": board.view,
    },
    h(Header, { title }),
    above && h("div", { class: "board-page-above" }, above),
    h(Board, { ...board, picture: board.picture ?? explanation?.picture }),
    overlay && h("div", { class: "board-page-overlay", ref: measured }, overlay),
    below && h("div", { class: "board-page-below" }, below),
    h(Coach, { saying: explanation }),
    h("div", { class: "board-page-actions", ref: measured }, actions),
    h("div", { class: "board-page-panel", ref: measured }, children),
  );
}
