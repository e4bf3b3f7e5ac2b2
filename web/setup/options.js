// The optional parts of a game, each folded away until wanted.

import { Icon } from "../art/icon.js";
import { CoachSwitches } from "../game/coach-switches.js";
import { paceName } from "../game/pace.js";
import { Button } from "../ui/button.js";
import { Choices } from "../ui/fields.js";
import { h, useState } from "../vendor/preact/index.js";
import { capitalised, t } from "../words/words.js";

/**
 * @typedef {import("./choices.js").Seat} Seat
 * @typedef {object} SeatsProps
 * @property {(Seat & {coach: import("../wire.js").CoachSettings, computer: boolean})[]} seats
 * @property {string[]} labels the players' names
 * @property {(index: number, change: Partial<Seat>) => void} onChange
 * @typedef {{currentTarget: HTMLInputElement}} Typed
 */

const MOST_MINUTES = 180;
const MOST_INCREMENT = 180;

/** @param {{icon: string, title: string, open?: boolean, children?: import("preact").ComponentChildren}} props */
function Option({ icon, title, open = false, children }) {
  const [opened] = useState(open);
  // A field that is folded away cannot show why the form is refused.
  const unfold = (/** @type {{currentTarget: HTMLDetailsElement}} */ event) => {
    event.currentTarget.open = true;
  };
  return h(
    "details",
    { class: "setup-option", open: opened, onInvalidCapture: unfold },
    h("summary", null, h(Icon, { name: icon }), title, h(Icon, { name: "down" })),
    h("div", { class: "stack" }, children),
  );
}

/** @param {SeatsProps & {usual: import("../wire.js").TimeControl[], open: boolean}} props */
export function Clocks({ seats, labels, onChange, usual, open }) {
  const [first, second] = seats.map(({ minutes, increment }) => `${minutes}+${Number(increment)}`);
  /** @param {number} i @param {"minutes" | "increment"} name @param {object} limits */
  const field = (i, name, limits) =>
    h(
      "label",
      { class: "field" },
      h("small", null, t(`setup-${name}`)),
      h("input", {
        type: "number",
        ...limits,
        value: seats[i][name],
        onInput: (/** @type {Typed} */ event) => onChange(i, { [name]: event.currentTarget.value }),
      }),
    );
  return h(
    Option,
    { icon: "clock", title: t("setup-clocks"), open: open || first !== "+0" || second !== "+0" },
    h(Choices, {
      legend: t("setup-time"),
      value: first === second ? first : null,
      options: [
        { value: "+0", label: t("setup-no-clock") },
        ...usual.map((clock) => ({
          value: `${clock.initialMs / 60_000}+${(clock.incrementMs ?? 0) / 1000}`,
          label: paceName(clock),
        })),
      ],
      onChange: (pace) => {
        const [minutes, increment] = pace.split("+");
        for (const i of seats.keys()) onChange(i, { minutes, increment });
      },
    }),
    h(
      "div",
      { class: "setup-pair" },
      labels.map((label, i) =>
        h(
          "fieldset",
          { class: "setup-clock" },
          h("legend", null, label),
          field(i, "minutes", { min: 0.05, max: MOST_MINUTES, step: "any" }),
          field(i, "increment", { min: 0, max: MOST_INCREMENT }),
        ),
      ),
    ),
  );
}

/** @param {SeatsProps} props */
export function Odds({ seats, labels, onChange }) {
  const pieces = ["queen", "rook", "knight"].map((value) => ({
    value,
    label: capitalised(t(`name-${value}`)),
  }));
  return h(
    Option,
    { icon: "heart", title: t("setup-odds"), open: seats.some(({ odds }) => odds) },
    h("p", { class: "soft" }, t("setup-odds-why")),
    seats.map(({ odds }, i) =>
      h(Choices, {
        legend: t("setup-odds-of", { name: labels[i] }),
        value: odds,
        options: [{ value: null, label: t("setup-no-odds") }, ...pieces],
        onChange: (chosen) => onChange(i, { odds: chosen }),
      }),
    ),
  );
}

/** @param {SeatsProps} props */
export function Coaching({ seats, labels, onChange }) {
  return h(
    Option,
    { icon: "wizard", title: t("setup-coach") },
    h(
      "div",
      { class: "setup-pair" },
      seats.map(
        ({ coach, computer }, i) =>
          !computer &&
          h(
            "fieldset",
            null,
            h("legend", null, labels[i]),
            h(CoachSwitches, { coach, onChange: (chosen) => onChange(i, { coach: chosen }) }),
          ),
      ),
    ),
  );
}

/** @param {{fen: string, played: number, onChange: (fen: string) => void}} props */
export function StartingPosition({ fen, played, onChange }) {
  return h(
    Option,
    { icon: "board", title: t("setup-position"), open: !!fen || played > 0 },
    h(
      "label",
      { class: "field" },
      t("setup-fen"),
      h("input", {
        value: fen,
        placeholder: "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1",
        autocapitalize: "none",
        autocomplete: "off",
        autocorrect: false,
        spellcheck: false,
        onInput: (/** @type {Typed} */ event) => onChange(event.currentTarget.value),
      }),
    ),
    played > 0 && h("p", null, t("setup-played", { count: played })),
    h(Button, { icon: "edit", label: t("home-editor"), href: "#/editor" }),
  );
}
