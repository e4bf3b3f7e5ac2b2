// Asks before this screen becomes another player's.

import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { showError } from "./errors.js";
import { playerName } from "./identity.js";
import { openSession } from "./session.js";

/**
 * @param {object} props
 * @param {import("../wire.js").Profile} props.profile
 * @param {string} props.why the id of a sentence, which takes her `name`
 * @param {() => void} props.onDone once the screen is hers
 * @param {() => void} props.onClose
 */
export function Handover({ profile, why, onDone, onClose }) {
  const name = playerName(profile);
  const onClick = () => openSession({ profile: profile.id }).then(onDone, showError);
  return h(
    Dialog,
    { title: t("shell-handover"), onClose },
    h("p", null, t(why, { name })),
    h(
      "div",
      { class: "dialog-answers" },
      h(Button, { icon: "back", label: t("shell-cancel"), onClick: onClose }),
      h(Button, {
        icon: "player",
        label: t("shell-handover-go", { name }),
        kind: "primary",
        onClick,
      }),
    ),
  );
}
