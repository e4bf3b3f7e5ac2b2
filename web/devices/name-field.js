import { NAME_CHARS } from "../transport/limits.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @param {{name: string, onChange: (name: string) => void}} props */
export function NameField({ name, onChange }) {
  return h(
    "label",
    { class: "field" },
    t("invite-your-name"),
    h("input", {
      value: name,
      maxLength: NAME_CHARS,
      autocomplete: "given-name",
      onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
        onChange(event.currentTarget.value),
    }),
  );
}
