import { Icon } from "../art/icon.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { waysOpenTo } from "./doors.js";
import { useSession } from "./session.js";
import { changeSettings, useSettings } from "./settings.js";
import { LANGUAGES, SettingsForm } from "./settings-form.js";

/** @param {{title?: string}} props a board page puts its heading here, to save a row */
export function Header({ title }) {
  const { lang } = useSettings();
  const session = useSession();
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
    title ? h("h1", null, title) : h(Ways, { session }),
    !title &&
      session.profile.name &&
      h(
        "a",
        { class: "header-player quiet", href: "#/players" },
        h(Icon, { name: "player" }),
        h("bdi", null, session.profile.name),
      ),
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

/** The main ways to play, where the header has room. @param {{session: import("../wire.js").Session}} props */
function Ways({ session }) {
  return h(
    "nav",
    { class: "header-ways", "aria-label": t("home-doors") },
    waysOpenTo(session).map(({ name, href, icon }) =>
      h(Button, {
        icon,
        label: t(`home-${name}`),
        href,
        kind: "quiet",
        "aria-current": location.hash.startsWith(href) ? "page" : undefined,
      }),
    ),
  );
}
