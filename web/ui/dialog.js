import { h, useId, useLayoutEffect, useRef } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Button } from "./button.js";

/**
 * A modal dialog, open for as long as it is rendered.
 * @param {{title: string, onClose: () => void, children?: import("preact").ComponentChildren}} props
 */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than only removing it, gives the focus back.
    return () => element?.close();
  }, []);

  /** @param {MouseEvent & {currentTarget: HTMLElement}} event */
  function closeFromBackdrop({ clientX: x, clientY: y, target, currentTarget }) {
    const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
    if (target === currentTarget && (x < left || x > right || y < top || y > bottom)) onClose();
  }

  return h(
    "dialog",
    { ref: dialog, "aria-labelledby": heading, onCancel: onClose, onClick: closeFromBackdrop },
    h(
      "div",
      { class: "dialog-top" },
      h("h2", { id: heading }, title),
      h(Button, { icon: "close", label: t("shell-close"), kind: "quiet round", onClick: onClose }),
    ),
    h("div", { class: "stack" }, children),
  );
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, text: string, icon: string, label: string, onConfirm: () => void,
 *   onClose: () => void}} props
 */
export function Confirm({ title, text, icon, label, onConfirm, onClose }) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return h(
    Dialog,
    { title, onClose },
    h("p", null, text),
    h(
      "div",
      { class: "dialog-answers" },
      h(Button, { icon: "back", label: t("shell-cancel"), onClick: onClose }),
      h(Button, { icon, label, kind: "danger", onClick: confirm }),
    ),
  );
}
