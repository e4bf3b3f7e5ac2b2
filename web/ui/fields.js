import { Icon } from "../art/icon.js";
import { h, useId } from "../vendor/preact/index.js";

/**
 * One of a few, each with a picture.
 * @param {object} props
 * @param {string} props.legend
 * @param {unknown} props.value
 * @param {{value: unknown, label: string, icon?: string, picture?: import("preact").ComponentChild}[]} props.options
 * @param {(value: any) => void} props.onChange
 */
export function Choices({ legend, value, options, onChange }) {
  const name = useId();
  return h(
    "fieldset",
    { class: "choices" },
    h("legend", null, legend),
    options.map((option) =>
      h(
        "label",
        null,
        h("input", {
          type: "radio",
          name,
          checked: option.value === value,
          onChange: () => onChange(option.value),
        }),
        option.icon ? h(Icon, { name: option.icon }) : option.picture,
        option.label,
      ),
    ),
  );
}

/** @param {{label: string, icon?: string, checked: boolean, onChange: (on: boolean) => void}} props */
export function Switch({ label, icon, checked, onChange }) {
  return h(
    "label",
    { class: "switch" },
    h("input", { type: "checkbox", role: "switch", checked, onChange: () => onChange(!checked) }),
    icon && h(Icon, { name: icon }),
    label,
  );
}
