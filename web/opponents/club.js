// What a club player's table adds to the ladder: a clock and a colour, and each captain's strength.

import { opponentWithin } from "../game/opponent-name.js";
import { paceKey, paceName } from "../game/pace.js";
import { showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { saveProfileSettings, useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { api } from "../transport/api.js";
import { Choices } from "../ui/fields.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @type {import("../wire.js").Army[]} */
const ARMIES = ["silver", "bronze", "lot"];

/** The choices, which her profile keeps, and what they ask of a new game. */
export function useClubTerms() {
  const { club } = useSettings();
  const { settings } = useSession().profile;
  const { data } = useLoad(
    async (signal) => (club ? api("GET /api/games/usual", { signal }) : null),
    [club],
  );
  if (!data) return { fields: null, wishes: {} };
  const kept = paceKey(Object(settings.clock));
  const clock = data.clocks.find((usual) => paceKey(usual) === kept) ?? null;
  const army = ARMIES.find((one) => one === settings.army) ?? "silver";
  const fields = h(
    "div",
    { class: "card stack" },
    h(Choices, {
      legend: t("setup-time"),
      value: clock,
      options: [
        { value: null, label: t("setup-no-clock") },
        ...data.clocks.map((value) => ({ value, label: paceName(value) })),
      ],
      onChange: (chosen) => saveProfileSettings({ clock: chosen }).catch(showError),
    }),
    h(Choices, {
      legend: t("invite-your-army"),
      value: army,
      options: ARMIES.map((value) => ({
        value,
        label: t(value === "lot" ? "setup-lot" : `invite-${value}`),
      })),
      onChange: (chosen) => saveProfileSettings({ army: chosen }).catch(showError),
    }),
  );
  return { fields, wishes: { army, player: { clock }, other: { clock } } };
}

/** @param {import("./ladder.js").Opponent} opponent @param {import("./ladder.js").Opponent} [below] */
export function strengthOf({ step, strength: { scoreBelow, blundersLike } }, below) {
  if (!step) return t("opponents-about-engine");
  const facts = [
    scoreBelow &&
      below &&
      t("opponents-scores", { percent: scoreBelow, name: opponentWithin(below) }),
    blundersLike && t("opponents-blunders-like", { rating: String(blundersLike) }),
  ].filter(Boolean);
  return facts.join(" ") || t(step === 1 ? "opponents-weakest" : "opponents-unmeasured");
}
