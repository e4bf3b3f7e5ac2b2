import { h } from "../vendor/preact/index.js";

/**
 * A small drawing beside words, in their colour. `name` is an id of icons.svg. It is hidden from
 * screen readers, so a button with no words needs its own label.
 * @param {{name: string, class?: string}} props
 */
export function Icon({ name, class: extra = "" }) {
  return h(
    "svg",
    { class: `icon ${extra}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("use", { href: `/art/icons.svg#${name}` }),
  );
}
