// One class, or the family: `#/class/ID?tab=…`.

import { useLoad } from "../shell/load.js";
import { usePlace } from "../shell/place.js";
import { api, standalone } from "../transport/api.js";
import { Choices } from "../ui/fields.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Ask } from "./ask.js";
import { Homework } from "./homework.js";
import { Manage } from "./manage.js";
import { Heading, Waiting } from "./parts.js";
import { Progress } from "./progress.js";
import { Tournaments } from "./tournaments.js";

/** @typedef {{id: string, group: import("../wire.js").ClassProgress, reload: () => void}} TabProps */

/** @type {Record<string, {icon: string, Tab: import("preact").ComponentType<TabProps>, server?: boolean}>} */
const TABS = {
  progress: { icon: "chart", Tab: Progress },
  homework: { icon: "book", Tab: Homework },
  ask: { icon: "hand", Tab: Ask, server: true },
  tournaments: { icon: "trophy", Tab: Tournaments },
  manage: { icon: "players", Tab: Manage },
};

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [id] }) {
  const { data, error, reload } = useLoad(
    (signal) => api("GET /api/classes/{id}/progress", { path: { id }, signal }),
    [id],
  );
  const [chosen, choose] = usePlace("tab");
  if (!data) return h(Waiting, { error, reload });
  const tabs = Object.entries(TABS).filter(([, { server }]) => !(server && standalone));
  const [name, { Tab }] = tabs.find(([one]) => one === chosen) ?? tabs[0];
  return h(
    "div",
    { class: "page club" },
    h(Heading, {
      title: data.name || t("club-family"),
      back: "#/club",
      backLabel: t("club-title"),
    }),
    h(
      "div",
      { class: "club-tabs" },
      h(Choices, {
        legend: t("class-show"),
        value: name,
        options: tabs.map(([value, { icon }]) => ({ value, icon, label: t(`class-${value}`) })),
        onChange: choose,
      }),
    ),
    h(Tab, { id, group: data, reload }),
  );
}
