import { h, useRef, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Button } from "./button.js";

/** A text to copy, also over plain HTTP. @param {{label: string, value: string}} props */
export function CopyField({ label, value }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [last, setLast] = useState({ value: "", done: false });
  async function copy() {
    field.current?.select();
    // Only a secure context has `navigator.clipboard`.
    const written = navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    setLast({ value, done: written ? await written : document.execCommand("copy") });
  }
  return h(
    "div",
    { class: "copy-field" },
    h("input", { ref: field, value, readOnly: true, "aria-label": label }),
    h(Button, { icon: "copy", label: t("devices-copy"), onClick: copy }),
    h(
      "small",
      { role: "status" },
      last.value === value && t(last.done ? "devices-copied" : "devices-copy-yourself"),
    ),
  );
}
