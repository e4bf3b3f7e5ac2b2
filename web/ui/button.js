import { Icon } from "../art/icon.js";
import { h, useRef, useState } from "../vendor/preact/index.js";

/**
 * A picture and a few words. It is a link when given `href`, and a "round" one shows only its
 * picture. While a promise from `onClick` is pending, it takes no second press. Other properties go
 * to the element.
 * @param {{icon?: string, label: string, kind?: string, href?: string, repeats?: boolean,
 *   onClick?: (event: any) => unknown} & Record<string, unknown>} props
 *   `kind` is any of "primary", "quiet", "danger", "round" and "large". One that `repeats` takes
 *   every press, however quick.
 */
export function Button({ icon, label, kind = "", href, repeats, onClick, ...rest }) {
  // By label, since the same element may have become another button meanwhile.
  const pending = useRef(/** @type {string | null} */ (null));
  const [, redraw] = useState({});

  /** @param {MouseEvent} event */
  async function press(event) {
    if (pending.current === label) return event.preventDefault();
    const work = onClick?.(event);
    if (repeats || !(work instanceof Promise)) return;
    pending.current = label;
    redraw({});
    try {
      await work;
    } finally {
      if (pending.current === label) pending.current = null;
      redraw({});
    }
  }

  const wordless = kind.includes("round");
  const attributes = {
    class: `button ${kind}`,
    "data-repeats": repeats ? "" : undefined,
    onClick: press,
    ...(wordless && { "aria-label": label, title: label }),
    ...rest,
    ...(pending.current === label && { "aria-disabled": true, "data-pending": "" }),
  };
  const content = [icon && h(Icon, { name: icon }), !wordless && h("span", null, label)];
  if (href) return h("a", { href, ...attributes }, content);
  return h("button", { type: "button", ...attributes }, content);
}
