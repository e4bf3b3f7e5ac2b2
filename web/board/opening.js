import { useSettings } from "../shell/settings.js";
import { h } from "../vendor/preact/index.js";

/** An opening's code and name, on one line. @param {{opening?: import("../wire.js").OpeningName | null}} props */
export function OpeningName({ opening }) {
  const { lang } = useSettings();
  if (!opening) return null;
  const name = opening[lang];
  return h("p", { class: "opening-name", title: name }, h("b", null, opening.eco), ` ${name}`);
}
