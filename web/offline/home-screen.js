// How to install on an iPad or an iPhone, where a page cannot do it by itself.

import { Icon } from "../art/icon.js";
import { showError } from "../shell/errors.js";
import { download } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @param {{isNew: boolean, onClose: () => void}} props */
export function HomeScreenSteps({ isNew, onClose }) {
  /** @param {string} id @param {import("preact").ComponentChildren} picture */
  const step = (id, picture) => h("li", null, picture, t(id));
  const save = () => download("GET /api/household/export").catch(showError);
  return h(
    Dialog,
    { title: t("offline-install-title"), onClose },
    h("p", null, t("offline-install-why")),
    h(
      "ol",
      { class: "stack offline-steps" },
      step("offline-install-share", h(Icon, { name: "upload" })),
      step("offline-install-add", h(Icon, { name: "plus" })),
      step("offline-install-open", h("img", { src: "art/logo.svg", alt: "" })),
    ),
    h("p", { class: "soft" }, t("offline-carry-out")),
    h(
      "div",
      { class: "dialog-answers" },
      !isNew && h(Button, { icon: "download", label: t("offline-save-copy"), onClick: save }),
      h(Button, { icon: "clock", label: t("offline-later"), onClick: onClose }),
    ),
  );
}
