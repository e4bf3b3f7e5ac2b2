// A new game for two devices. The guest will give their own name.

import { Figurine } from "../art/figurine.js";
import { otherSide } from "../board/placement.js";
import { HostOnly } from "../game/host-only.js";
import { SIDES } from "../game/players.js";
import { useSetupForm } from "../setup/form.js";
import { navigate } from "../shell/router.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { api } from "../transport/api.js";
import { Choices } from "../ui/fields.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { NameField } from "./name-field.js";

/** @param {import("../wire.js").GameWishes} body */
async function create(body) {
  const { id, army } = await api("POST /api/games/start", { body });
  navigate(`#/invite/${id}?guest=${otherSide(army)}`, { replace: true });
}

/** @param {{query: URLSearchParams}} props */
export function NewSharedGame({ query }) {
  const { mayCreateGames } = useSession();
  const { set } = useSettings();
  const form = useSetupForm(query, create, { guest: true });
  const { choices, seats, choose, onChange, onSubmit, ending } = form;
  if (!mayCreateGames) return h(HostOnly, null);
  const labels = [seats[0].name.trim() || t("invite-you"), t("invite-guest")];

  return h(
    "form",
    { class: "page narrow setup", onSubmit },
    h("h1", null, t("devices-invite")),
    h(
      "div",
      { class: "card stack invite-armies" },
      h(NameField, { name: seats[0].name, onChange: (name) => onChange(0, { name }) }),
      h(Choices, {
        legend: t("invite-your-army"),
        value: choices.army,
        options: [
          ...SIDES.map((side) => ({
            value: side,
            label: t(`invite-${side}`),
            picture: h(Figurine, { piece: `${side}-king`, set }),
          })),
          { value: "lot", label: t("setup-lot"), icon: "dice" },
        ],
        onChange: (army) => choose({ army }),
      }),
    ),
    ending(labels, { icon: "qr", label: t("invite-create") }),
  );
}
