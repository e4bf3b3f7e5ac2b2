// The household's players: who is playing, and each one's file.

import { Portrait } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { sum } from "../lesson/stars.js";
import { showError } from "../shell/errors.js";
import { playerName, portraitOf } from "../shell/identity.js";
import { useLoad } from "../shell/load.js";
import { navigate } from "../shell/router.js";
import { openSession, useSession } from "../shell/session.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { Confirm } from "../ui/dialog.js";
import { h, useState } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";
import { PlayerForm } from "./form.js";
import { OwnCard } from "./own-card.js";
import { lastCopy, OpenCopy, SaveHousehold, saveCopy } from "./transfer.js";

/**
 * @typedef {import("../shell/identity.js").Profile} Profile
 * @typedef {import("./transfer.js").Tell} Tell
 */

export function Page() {
  const { profiles, byCard } = useSession();
  const [adding, setAdding] = useState(false);
  const [news, tell] = useState(/** @type {import("../words/words.js").Phrase | null} */ (null));
  if (byCard) return h(OwnCard, null);
  return h(
    "div",
    { class: "page players" },
    h("h1", null, t("players-title")),
    h("p", { class: "lead" }, t("players-lead")),
    h(
      "ul",
      { class: "grid" },
      profiles.map((profile) => h(Player, { key: profile.id, profile, news, tell })),
    ),
    h(
      "div",
      { class: "row" },
      h(Button, { icon: "plus", label: t("players-new"), onClick: () => setAdding(true) }),
      h(SaveHousehold, null),
      h(OpenCopy, { tell }),
    ),
    h("p", { class: "soft" }, t("players-carry")),
    h("div", { role: "status" }, news && h("p", { class: "banner good" }, say(news))),
    adding && h(PlayerForm, { onClose: () => setAdding(false) }),
  );
}

/** @param {{profile: Profile, news: unknown, tell: Tell}} props a file that was brought in is news */
function Player({ profile, news, tell }) {
  const { id } = profile;
  const isCurrent = useSession().profile.id === id;
  const { data: lessons } = useLoad(
    (signal) => api("GET /api/profiles/{id}/lessons", { path: { id: id }, signal }),
    [id, news],
  );
  const [asking, setAsking] = useState(/** @type {"edit" | "erase" | null} */ (null));
  const name = playerName(profile);
  const onClose = () => setAsking(null);

  async function choose() {
    await openSession({ profile: id });
    navigate("#/");
  }
  async function erase() {
    await api("DELETE /api/profiles/{id}", { path: { id } });
    await openSession();
    tell({ id: "players-erased", args: { name } });
  }
  /** @param {string} icon @param {string} action @param {object} how */
  const tool = (icon, action, how) =>
    h(Button, { icon, label: t(`players-${action}`), kind: "quiet", ...how });

  return h(
    "li",
    { class: `card players-card ${isCurrent ? "current" : ""}` },
    h(Portrait, { piece: portraitOf(profile) }),
    h(
      "div",
      null,
      h("h2", null, h("bdi", null, name)),
      isCurrent &&
        h("p", { class: "badge good" }, h(Icon, { name: "check" }), t("players-current")),
      h(
        "p",
        { class: "soft" },
        lessons &&
          t("players-progress", {
            lessons: lessons.filter(({ stars }) => !stars.includes(0)).length,
            stars: sum(lessons.flatMap(({ stars }) => stars)),
          }),
      ),
      h("p", { class: "soft players-saved" }, lastCopy(profile)),
    ),
    h(Button, {
      icon: "play",
      label: t("players-choose"),
      "aria-label": `${t("players-choose")} ${name}`,
      kind: isCurrent ? "primary" : "",
      onClick: () => choose().catch(showError),
    }),
    h(
      "div",
      { class: "players-tools", role: "group", "aria-label": name },
      tool("edit", profile.name ? "edit" : "give-name", { onClick: () => setAsking("edit") }),
      tool("download", "export", { onClick: () => saveCopy(id).catch(showError) }),
      tool("trash", "erase", { onClick: () => setAsking("erase") }),
    ),
    asking === "edit" && h(PlayerForm, { profile, onClose }),
    asking === "erase" &&
      h(Confirm, {
        title: t("players-erase-title", { name }),
        text: t("players-erase-text"),
        icon: "trash",
        label: t("players-erase"),
        onConfirm: () => erase().catch(showError),
        onClose,
      }),
  );
}
