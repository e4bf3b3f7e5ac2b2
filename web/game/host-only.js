import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** In place of a page that starts a game, for a guest who may not. */
export function HostOnly() {
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("setup-title")),
    h("p", { class: "lead" }, t("devices-host-invites")),
    h(Button, {
      icon: "devices",
      label: t("devices-have-code"),
      href: "#/join",
      kind: "primary large",
    }),
  );
}
