import { Figurine } from "../art/figurine.js";
import { useCanSpeak } from "../sound/speech.js";
import { Choices, Switch } from "../ui/fields.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { changeSettings, useSettings } from "./settings.js";

export const LANGUAGES = { en: "English", fr: "Français" };

export function SetChoices() {
  const settings = useSettings();
  if (settings.club) return null;
  return h(Choices, {
    legend: t("settings-set"),
    value: settings.set,
    options: ["fellowship", "classic"].map((set) => ({
      value: set,
      label: t(`settings-set-${set}`),
      picture: h(Figurine, { piece: "silver-king", set }),
    })),
    onChange: (set) => changeSettings({ set }),
  });
}

export function SettingsForm() {
  const settings = useSettings();
  const canSpeak = useCanSpeak();
  /** @param {"sound" | "speech" | "motion" | "confirm" | "club"} name @param {string} icon */
  const toggle = (name, icon) =>
    h(Switch, {
      label: t(`settings-${name}`),
      icon,
      checked: settings[name],
      onChange: (on) => changeSettings({ [name]: on }),
    });
  return h(
    "div",
    { class: "settings stack" },
    h(SetChoices, null),
    h(Choices, {
      legend: t("settings-view"),
      value: settings.view,
      options: ["side", "map", "across"].map((view) => ({
        value: view,
        label: t(`settings-view-${view}`),
        icon: `view-${view}`,
      })),
      onChange: (view) => changeSettings({ view }),
    }),
    h(Choices, {
      legend: t("settings-language"),
      value: settings.lang,
      options: Object.entries(LANGUAGES).map(([value, label]) => ({ value, label })),
      onChange: (lang) => changeSettings({ lang }),
    }),
    h(
      "div",
      null,
      toggle("sound", "sound"),
      canSpeak && toggle("speech", "speak"),
      toggle("motion", "play"),
      toggle("confirm", "check"),
      toggle("club", "clock"),
      h("small", { class: "soft" }, t("settings-club-detail")),
    ),
  );
}
