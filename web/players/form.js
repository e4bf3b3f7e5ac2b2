// Naming a player, new or not, and choosing their picture.

import { Figurine } from "../art/figurine.js";
import { Failure } from "../shell/errors.js";
import { PORTRAITS, portraitOf } from "../shell/identity.js";
import { openSession, useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { api } from "../transport/api.js";
import { hasCode } from "../transport/error.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Choices } from "../ui/fields.js";
import { h, useId, useRef, useState } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";

/** @param {{profile?: import("../shell/identity.js").Profile, onClose: () => void}} props none for a new one */
export function PlayerForm({ profile, onClose }) {
  const others = useSession().profiles.filter(({ id }) => id !== profile?.id);
  const { lang } = useSettings();
  const unused = PORTRAITS.find((piece) => !others.some((other) => portraitOf(other) === piece));
  const [name, setName] = useState(profile?.name ?? "");
  const [portrait, setPortrait] = useState(
    profile ? portraitOf(profile) : (unused ?? PORTRAITS[0]),
  );
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const saving = useRef(false);
  const fault = hasCode(error, "name-missing", "name-taken") && say(error.phrase);
  const faultId = useId();

  async function save() {
    if (profile) {
      await api("PATCH /api/profiles/{id}", {
        path: { id: profile.id },
        body: { name, distinctName: true, settings: { portrait } },
      });
      return openSession();
    }
    const created = await api("POST /api/profiles", {
      body: { name, distinctName: true, settings: { portrait, lang } },
    });
    return openSession({ profile: created.id });
  }

  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (saving.current) return;
    saving.current = true;
    await save().then(onClose, setError);
    saving.current = false;
  }

  return h(
    Dialog,
    { title: t(profile ? "players-edit-title" : "players-new"), onClose },
    h(
      "form",
      { class: "stack players-form", onSubmit },
      h(
        "label",
        { class: "field" },
        t("players-name"),
        h("input", {
          value: name,
          autofocus: true,
          autocomplete: "off",
          "aria-invalid": !!fault,
          "aria-describedby": faultId,
          onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
            setName(event.currentTarget.value),
        }),
      ),
      h("p", { id: faultId, class: "players-fault", role: "alert" }, fault),
      h(Choices, {
        legend: t("players-picture"),
        value: portrait,
        options: PORTRAITS.map((piece) => ({
          value: piece,
          label: "",
          picture: h(Figurine, { piece, alt: pieceName(piece) }),
        })),
        onChange: setPortrait,
      }),
      !!error && !fault && h(Failure, { error }),
      h(Button, { icon: "check", label: t("players-save"), kind: "primary", type: "submit" }),
    ),
  );
}

/** @param {string} piece */
function pieceName(piece) {
  const [side, role] = piece.split("-");
  return t(`board-${side}-piece`, { role: { role } });
}
