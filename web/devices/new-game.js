// A new game for two devices. The guest will give their own name.

import { Figurine } from "../art/figurine.js";
import { SIDES } from "../game/players.js";
import { initialSetup, newGame } from "../setup/choices.js";
import { Clocks, Coaching, Odds, StartingPosition } from "../setup/options.js";
import { api } from "../shell/api.js";
import { Failure } from "../shell/errors.js";
import { navigate } from "../shell/router.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { Button } from "../ui/button.js";
import { Choices } from "../ui/fields.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { NameField } from "./name-field.js";

/** @param {{query: URLSearchParams}} props */
export function NewSharedGame({ query }) {
  const session = useSession();
  const { set } = useSettings();
  const [setup, setSetup] = useState(() => initialSetup(query, session.profile));
  const [attempt, setAttempt] = useState(/** @type {{busy?: boolean, error?: unknown}} */ ({}));
  const { seats } = setup;

  /** @param {number} index @param {Partial<import("../setup/choices.js").Seat>} change */
  const onChange = (index, change) =>
    setSetup((before) => ({
      ...before,
      seats: before.seats.with(index, { ...before.seats[index], ...change }),
    }));
  const both = {
    seats,
    labels: [seats[0].name.trim() || t("invite-you"), t("invite-guest")],
    onChange,
  };

  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (attempt.busy) return;
    setAttempt({ busy: true });
    // The lot is drawn here, since the invitation must name the guest's army.
    const silver = setup.silver === "lot" ? (Math.random() < 0.5 ? 0 : 1) : setup.silver;
    const guest = { ...seats[1], name: "", opponent: undefined };
    try {
      const wish = newGame({ ...setup, silver, seats: [seats[0], guest] }, session);
      const { id } = await api("POST", "/api/games", wish);
      navigate(`#/invite/${id}?guest=${SIDES[1 - silver]}`, { replace: true });
    } catch (error) {
      setAttempt({ error });
    }
  }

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
    h(
      "div",
      { class: "card setup-options" },
      [Clocks, Odds, Coaching].map((option) => h(option, both)),
      h(StartingPosition, {
        fen: setup.fen,
        played: setup.moves.length,
        onChange: (fen) => setSetup({ ...setup, fen, moves: [] }),
      }),
    ),
    h(
      "div",
      { class: "setup-start stack" },
      !!attempt.error && h(Failure, { error: attempt.error }),
      h(Button, { icon: "qr", label: t("invite-create"), kind: "primary large", type: "submit" }),
    ),
  );
}
