import { h } from "../vendor/preact/index.js";

/** Copies the drawings into the page, so that they still show when the server is out of reach. */
export async function loadIcons() {
  const source = await (await fetch("art/icons.svg")).text();
  const sprite = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  for (const icon of sprite.children) icon.id = `icon-${icon.id}`;
  sprite.setAttribute("hidden", "");
  document.body.append(sprite);
}

/**
 * A small drawing beside words, in their colour. `name` is an id of icons.svg. It is hidden from
 * screen readers, so a button with no words needs its own label.
 * @param {{name: string, class?: string}} props
 */
export function Icon({ name, class: extra = "" }) {
  return h(
    "svg",
    { class: `icon ${extra}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("use", { href: `#icon-${name}` }),
  );
}
