// In place of a page that needs a server.

import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

export function Page() {
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("offline-needs-computer-title")),
    h("p", { class: "card" }, t("offline-needs-computer")),
    h(Button, { icon: "home", label: t("shell-home"), href: "#/", kind: "primary large" }),
  );
}
