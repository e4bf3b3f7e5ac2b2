import { Switch } from "../ui/fields.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @typedef {import("../wire.js").CoachSettings} CoachSettings */

/** @type {[keyof CoachSettings, string][]} */
const AIDS = [
  ["hints", "hint"],
  ["danger", "eye"],
  ["warnings", "warning"],
];

/** One player's help. @param {{coach: CoachSettings, onChange: (coach: CoachSettings) => void}} props */
export function CoachSwitches({ coach, onChange }) {
  return AIDS.map(([aid, icon]) =>
    h(Switch, {
      label: t(`game-aid-${aid}`),
      icon,
      checked: !!coach[aid],
      onChange: (on) => onChange({ ...coach, [aid]: on }),
    }),
  );
}
