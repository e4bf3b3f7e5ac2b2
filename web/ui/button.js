import { Icon } from "../art/icon.js";
import { h } from "../vendor/preact/index.js";

/**
 * A picture and a few words. It is a link when given `href`, and a "round" one shows only its
 * picture. Other properties go to the element.
 * @param {{icon?: string, label: string, kind?: string, href?: string} & Record<string, unknown>} props
 *   `kind` is any of "primary", "quiet", "danger", "round" and "large"
 */
export function Button({ icon, label, kind = "", href, ...rest }) {
  const wordless = kind.includes("round");
  const attributes = {
    class: `button ${kind}`,
    ...(wordless && { "aria-label": label, title: label }),
    ...rest,
  };
  const content = [icon && h(Icon, { name: icon }), !wordless && h("span", null, label)];
  if (href) return h("a", { href, ...attributes }, content);
  return h("button", { type: "button", ...attributes }, content);
}
