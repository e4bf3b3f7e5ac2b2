import { Icon } from "../art/icon.js";
import { Stars } from "../lesson/stars.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** A lesson's stars, or a tick for any other stop that is done. @param {{stop: import("../wire.js").StopView}} props */
export function StopMark({ stop: { kind, done, stars } }) {
  if (kind === "lesson") return h(Stars, { count: stars });
  if (!done) return null;
  const tick = { class: "stars tick", role: "img", "aria-label": t("journey-stop-done") };
  return h("span", tick, h(Icon, { name: "check" }));
}
