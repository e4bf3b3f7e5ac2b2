// A new game. Nothing here is required: "Start" alone gives an untimed game.

import { Figurine } from "../art/figurine.js";
import { startGame } from "../game/create.js";
import { HostOnly } from "../game/host-only.js";
import { OpponentField, useOpponents } from "../opponents/field.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { NAME_CHARS } from "../transport/limits.js";
import { Choices } from "../ui/fields.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { useSetupForm } from "./form.js";

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ query }) {
  const session = useSession();
  const { set } = useSettings();
  const { choices, seats, choose, onChange, onSubmit, ending } = useSetupForm(query, startGame);
  const opponents = useOpponents(choices.opponent);
  const labels = seats.map(
    ({ name, computer }, i) =>
      (computer ? opponents.name : name.trim()) || t("setup-player", { number: i + 1 }),
  );
  if (!session.mayCreateGames) return h(HostOnly, null);

  /** @param {(typeof seats)[0]} seat @param {number} i */
  function player({ name, computer }, i) {
    if (computer)
      return h(OpponentField, { ...opponents, onChange: (opponent) => choose({ opponent }) });
    const army = (choices.army === "bronze") === (i === 1) ? "silver" : "bronze";
    return h(
      "label",
      { class: `field setup-player ${choices.army === "lot" ? "by-lot" : ""}` },
      h(Figurine, { piece: `${army}-king`, set }),
      t("setup-player", { number: i + 1 }),
      h("input", {
        value: name,
        placeholder: t("setup-name"),
        maxLength: NAME_CHARS,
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
        value: choices.army,
        options: [
          { value: "silver", label: labels[0] },
          { value: "bronze", label: labels[1] },
          { value: "lot", label: t("setup-lot"), icon: "dice" },
        ],
        onChange: (army) => choose({ army }),
      }),
    ),
    ending(labels, { icon: "swords", label: t("setup-start") }),
  );
}
