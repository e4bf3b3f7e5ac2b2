// A new game for two devices. The guest will give their own name.

import { Figurine } from "../art/figurine.js";
import { SIDES } from "../game/players.js";
import { newGame } from "../setup/choices.js";
import { useSetupForm } from "../setup/form.js";
import { navigate } from "../shell/router.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { api } from "../transport/api.js";
import { Choices } from "../ui/fields.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { NameField } from "./name-field.js";

/** @param {{query: URLSearchParams}} props */
export function NewSharedGame({ query }) {
  const session = useSession();
  const { set } = useSettings();
  const { setup, setSetup, onChange, onSubmit, ending } = useSetupForm(query, async (chosen) => {
    // The lot is drawn here, since the invitation must name the guest's army.
    const silver = chosen.silver === "lot" ? (Math.random() < 0.5 ? 0 : 1) : chosen.silver;
    const guest = { ...chosen.seats[1], name: "", opponent: undefined };
    const wish = newGame({ ...chosen, silver, seats: [chosen.seats[0], guest] }, session);
    const { id } = await api("POST /api/games", { body: wish });
    navigate(`#/invite/${id}?guest=${SIDES[1 - silver]}`, { replace: true });
  });
  const { seats } = setup;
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
        value: /** @type {number | string} */ (setup.silver),
        options: [
          ...SIDES.map((side, value) => ({
            value,
            label: t(`invite-${side}`),
            picture: h(Figurine, { piece: `${side}-king`, set }),
          })),
          { value: "lot", label: t("setup-lot"), icon: "dice" },
        ],
        onChange: (silver) => setSetup({ ...setup, silver }),
      }),
    ),
    ending(labels, { icon: "qr", label: t("invite-create") }),
  );
}
