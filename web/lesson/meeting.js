// A kind of piece, presented: its classic shape, and the figurines that play it.

import { Figurine } from "../art/figurine.js";
import { useSettings } from "../shell/settings.js";
import { h } from "../vendor/preact/index.js";
import { capitalised, t } from "../words/words.js";

/** @param {{role: string}} props */
export function Meeting({ role }) {
  const { set } = useSettings();
  const figurines = set !== "fellowship" ? [] : [`silver-${role}`, `bronze-${role}`];
  return h(
    "p",
    { class: "lesson-meeting parchment" },
    h(
      "strong",
      null,
      h(Figurine, { piece: `silver-${role}`, set: "classic" }),
      capitalised(t(`name-${role}`)),
    ),
    figurines.map((piece) => h("span", null, h(Figurine, { piece, set }), t(`name-${piece}`))),
  );
}
