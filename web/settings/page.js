import { SettingsForm } from "../shell/settings-form.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

export function Page() {
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("settings-title")),
    h("div", { class: "card" }, h(SettingsForm, null)),
    h(
      "div",
      { class: "card stack" },
      h("h2", null, t("settings-keys")),
      h("p", null, t("board-keys")),
    ),
  );
}
