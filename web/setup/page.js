// A new game. Nothing here is required: "Start" alone gives an untimed game.

import { Figurine } from "../art/figurine.js";
import { startGame } from "../game/create.js";
import { OpponentField } from "../opponents/field.js";
import { showError } from "../shell/errors.js";
import { saveProfileSettings, useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { Choices } from "../ui/fields.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { newGame } from "./choices.js";
import { useSetupForm } from "./form.js";

const LONGEST_NAME = 40;

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ query }) {
  const session = useSession();
  const { set } = useSettings();
  const { setup, setSetup, onChange, onSubmit, ending } = useSetupForm(query, async (chosen) => {
    await startGame(newGame(chosen, session));
    const { name, opponent } = chosen.seats[1];
    if (!opponent) saveProfileSettings({ friend: name.trim() }).catch(showError);
  });
  const { seats, silver } = setup;
  const labels = seats.map(({ name }, i) => name.trim() || t("setup-player", { number: i + 1 }));

  /** @param {import("./choices.js").Seat} seat @param {number} i */
  function player({ name, opponent }, i) {
    if (opponent)
      return h(OpponentField, { id: opponent, onChange: (chosen) => onChange(i, chosen) });
    const army = (silver === "lot" ? 0 : silver) === i ? "silver" : "bronze";
    return h(
      "label",
      { class: `field setup-player ${silver === "lot" ? "by-lot" : ""}` },
      h(Figurine, { piece: `${army}-king`, set }),
      t("setup-player", { number: i + 1 }),
      h("input", {
        value: name,
        placeholder: t("setup-name"),
        maxLength: LONGEST_NAME,
        list: "setup-names",
        autocomplete: "off",
        onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
          onChange(i, { name: event.currentTarget.value }),
      }),
    );
  }

  return h(
    "form",
    { class: "page narrow setup", onSubmit },
    h("h1", null, t("setup-title")),
    h(
      "div",
      { class: "card stack" },
      h("div", { class: "setup-players" }, seats.map(player)),
      h(
        "datalist",
        { id: "setup-names" },
        session.profiles.map(({ name }) => name && h("option", { value: name })),
      ),
      h(Choices, {
        legend: t("setup-silver"),
        value: silver,
        options: [
          ...labels.map((label, value) => ({ value, label })),
          { value: "lot", label: t("setup-lot"), icon: "dice" },
        ],
        onChange: (chosen) => setSetup({ ...setup, silver: chosen }),
      }),
    ),
    ending(labels, { icon: "swords", label: t("setup-start") }),
  );
}
