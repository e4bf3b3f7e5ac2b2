// The two armies: who each figurine is, its classic piece, its worth and how it moves.

import { Figurine } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { Engraving } from "../art/tilt.js";
import { WORTH } from "../board/worth.js";
import { useSettings } from "../shell/settings.js";
import { SetChoices } from "../shell/settings-form.js";
import { readAloud, useCanSpeak } from "../sound/speech.js";
import { Button } from "../ui/button.js";
import { measured } from "../ui/measured.js";
import { h, useState } from "../vendor/preact/index.js";
import { capitalised, say, t } from "../words/words.js";
import { MovePattern } from "./pattern.js";

const ROLES = [
  { role: "king", rule: "R13", count: 1 },
  { role: "queen", rule: "R12", count: 1 },
  { role: "rook", rule: "R10", count: 2 },
  { role: "bishop", rule: "R8", count: 2 },
  { role: "knight", rule: "R11", count: 2 },
  { role: "pawn", rule: "R5", count: 8 },
];

export function Page() {
  const { set } = useSettings();
  return h(
    "div",
    { class: "page armies" },
    h(
      "header",
      null,
      h(
        "div",
        { class: "stack" },
        h("h1", null, t("armies-title")),
        h("p", { class: "lead" }, t("armies-lead")),
        set === "fellowship" && h("p", { class: "soft" }, t("armies-tilt-tip")),
      ),
      h(SetChoices, null),
    ),
    ROLES.map((facts) => h(RoleCard, { ...facts, set, key: facts.role })),
  );
}

/** @param {(typeof ROLES)[number] & {set: string}} props */
function RoleCard({ role, rule, count, set }) {
  const worth = WORTH[role];
  const canSpeak = useCanSpeak();
  const title = { id: "armies-role", args: { role: { role } } };
  const value = worth ? { id: "armies-worth", args: { worth } } : { id: "armies-priceless" };
  const sentences = [
    { id: `armies-moves-${role}` },
    { id: "armies-count", args: { count, role: { role } } },
  ];
  const pawns = Array.from({ length: worth ?? 0 }, () => h(Icon, { name: "pawn" }));
  return h(
    "section",
    { class: "card army-role", "data-role": role },
    h(
      "header",
      null,
      h("h2", null, say(title)),
      h(
        "p",
        { class: "army-worth" },
        h("span", null, worth ? pawns : h(Icon, { name: "crown" })),
        say(value),
      ),
    ),
    ["silver", "bronze"].map((side) => h(Character, { side, role, set })),
    h(
      "div",
      { class: "army-moves" },
      h(MovePattern, { role }),
      h(
        "div",
        { class: "stack" },
        h("p", null, sentences.map(say).join(" ")),
        role === "queen" && h("p", { class: "soft" }, t("armies-queen-letter")),
        h(
          "div",
          { class: "row" },
          h(Button, { icon: "book", label: t("armies-try"), href: `#/rules/${rule}` }),
          canSpeak &&
            h(Button, {
              icon: "speak",
              label: t("board-read"),
              kind: "round",
              onClick: () => readAloud([title, ...sentences, value]),
            }),
        ),
      ),
    ),
  );
}

/** @param {{side: string, role: string, set: string}} props */
function Character({ side, role, set }) {
  const piece = `${side}-${role}`;
  const army = capitalised(t(`name-${side}`));
  if (set !== "fellowship") {
    return h(
      "div",
      { class: `army-character ${side}` },
      h("div", { class: "army-stand" }, h(Figurine, { piece, set })),
      h("h3", null, army),
    );
  }
  return h(
    "div",
    { class: `army-character ${side}` },
    h(TiltingFigurine, { piece, set }),
    h("h3", null, t(`name-${piece}`)),
    h("p", null, t(`about-${piece}`)),
    h("small", { class: "soft" }, t("armies-boxed", { name: t(`boxed-${piece}`) })),
  );
}

/** A mouse tilts it by pointing (in CSS); a finger or a key, by pressing. @param {{piece: string, set: string}} props */
function TiltingFigurine({ piece, set }) {
  const [tilted, setTilted] = useState(false);
  return h(
    "button",
    {
      type: "button",
      class: "army-stand",
      ref: measured,
      "aria-expanded": tilted,
      onClick: () => setTilted(!tilted),
      onBlur: () => setTilted(false),
    },
    h(Figurine, { piece, set, alt: t("armies-tilt", { piece: { piece } }) }),
    h(Engraving, { piece }),
  );
}
