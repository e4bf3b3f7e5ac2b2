// One army's pieces beside the board, to choose with a tap or to drag onto a square.

import { Figurine } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { pieceLabel } from "../board/grid.js";
import { ROLES } from "../board/placement.js";
import { h, useRef } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @typedef {PointerEvent & {currentTarget: HTMLElement}} Press */

const DRAG_FROM_PIXELS = 8;

/**
 * @param {object} props
 * @param {import("../wire.js").Side} props.side
 * @param {"hand" | "eraser"} props.extra the tool at the end of the row
 * @param {string} props.tool the one in use: a piece, "hand" or "eraser"
 * @param {string} props.set
 * @param {(tool: string) => void} props.onChoose
 * @param {(piece: string, square: string) => void} props.onDrop
 */
export function Palette({ side, extra, tool, set, onChoose, onDrop }) {
  const drag = useRef({ pointer: -1, x: 0, y: 0, moved: false });

  /** @param {Press} event @param {string} translate */
  function carry({ currentTarget }, translate) {
    /** @type {HTMLElement} */ (currentTarget.firstElementChild).style.translate = translate;
  }

  /** @param {string} piece */
  const dragging = (piece) => ({
    onPointerDown(/** @type {Press} */ event) {
      if (!event.isPrimary || event.button !== 0) return;
      drag.current = { pointer: event.pointerId, x: event.clientX, y: event.clientY, moved: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(/** @type {Press} */ event) {
      if (event.pointerId !== drag.current.pointer) return;
      const [x, y] = [event.clientX - drag.current.x, event.clientY - drag.current.y];
      drag.current.moved ||= Math.hypot(x, y) > DRAG_FROM_PIXELS;
      const lift = event.pointerType === "touch" ? event.currentTarget.offsetHeight * 0.7 : 0;
      if (drag.current.moved) carry(event, `${x}px ${y - lift}px`);
    },
    onPointerUp(/** @type {Press} */ { pointerId, clientX, clientY }) {
      if (pointerId !== drag.current.pointer || !drag.current.moved) return;
      const under = document.elementFromPoint(clientX, clientY);
      const square = under instanceof HTMLElement && under.dataset.square;
      if (square) onDrop(piece, square);
      // The click that a mouse sends after a drop chooses nothing.
      drag.current.moved = !!square;
    },
    onLostPointerCapture(/** @type {Press} */ event) {
      carry(event, "");
      drag.current.pointer = -1;
    },
    onClick: (/** @type {MouseEvent} */ { detail }) =>
      (detail > 0 && drag.current.moved) || onChoose(piece),
  });

  /** @param {string} name @param {string} label @param {object} handlers @param {import("preact").ComponentChild} picture */
  const button = (name, label, handlers, picture) =>
    h(
      "button",
      {
        type: "button",
        class: "button",
        title: label,
        "aria-label": label,
        "aria-pressed": tool === name,
        "data-tool": name,
        ...handlers,
      },
      picture,
    );

  return h(
    "div",
    { class: "palette", role: "group", "aria-label": t(`editor-${side}-pieces`) },
    Object.values(ROLES)
      .map((role) => `${side}-${role}`)
      .map((piece) =>
        button(piece, pieceLabel(piece, set), dragging(piece), h(Figurine, { piece, set })),
      ),
    button(
      extra,
      t(`editor-${extra}`),
      { onClick: () => onChoose(extra) },
      h(Icon, { name: extra }),
    ),
  );
}
