import { Icon } from "../art/icon.js";
import { LANGUAGES, SettingsForm } from "../settings/form.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { changeSettings, useSettings } from "./settings.js";

/** @param {{title?: string}} props a board page puts its heading here, to save a row */
export function Header({ title }) {
  const { lang } = useSettings();
  const [adjusting, setAdjusting] = useState(false);
  const other = lang === "fr" ? "en" : "fr";
  return h(
    "header",
    { class: "header" },
    h(
      "a",
      { class: "header-home quiet", href: "#/", "aria-label": `Anneau, ${t("shell-home")}` },
      h(Icon, { name: "home" }),
      !title && "Anneau",
    ),
    title && h("h1", null, title),
    h(
      "button",
      {
        type: "button",
        class: "header-language quiet",
        lang: other,
        "aria-label": `${other.toUpperCase()}, ${LANGUAGES[other]}`,
        onClick: () => changeSettings({ lang: other }),
      },
      h(Icon, { name: "language" }),
      other.toUpperCase(),
    ),
    h(Button, {
      icon: "settings",
      label: t("settings-title"),
      kind: "quiet round",
      onClick: () => setAdjusting(true),
    }),
    adjusting &&
      h(
        Dialog,
        { title: t("settings-title"), onClose: () => setAdjusting(false) },
        h(SettingsForm, null),
      ),
  );
}
