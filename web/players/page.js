// The household's players: who is playing, and each one's file.

import { Portrait } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { isFinished, loadJourney, starCount } from "../journey/progress.js";
import { showError } from "../shell/errors.js";
import { isTaken, playerName, portraitOf } from "../shell/identity.js";
import { useLoad } from "../shell/load.js";
import { navigate } from "../shell/router.js";
import { openSession, session, useSession } from "../shell/session.js";
import { api, download } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { Confirm } from "../ui/dialog.js";
import { h, useRef, useState } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";
import { PlayerForm } from "./form.js";

/**
 * @typedef {import("../shell/identity.js").Profile} Profile
 * @typedef {(news: import("../words/words.js").Phrase) => void} Tell
 */

export function Page() {
  const { profiles } = useSession();
  const [adding, setAdding] = useState(false);
  const [news, tell] = useState(/** @type {import("../words/words.js").Phrase | null} */ (null));
  return h(
    "div",
    { class: "page players" },
    h("h1", null, t("players-title")),
    h("p", { class: "lead" }, t("players-lead")),
    h(
      "ul",
      { class: "grid" },
      profiles.map((profile) => h(Player, { key: profile.id, profile, tell })),
    ),
    h(
      "div",
      { class: "row" },
      h(Button, { icon: "plus", label: t("players-new"), onClick: () => setAdding(true) }),
      h(Import, { tell }),
    ),
    h("div", { role: "status" }, news && h("p", { class: "banner good" }, say(news))),
    adding && h(PlayerForm, { onClose: () => setAdding(false) }),
  );
}

/** @param {{profile: Profile, tell: Tell}} props */
function Player({ profile, tell }) {
  const { id } = profile;
  const isCurrent = useSession().profile.id === id;
  const { data: lessons } = useLoad((signal) => loadJourney(id, signal), [id]);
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
            lessons: lessons.filter(({ stars }) => isFinished(stars)).length,
            stars: starCount(lessons).count,
          }),
      ),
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
      tool("download", "export", {
        onClick: () => download("GET /api/profiles/{id}/export", { path: { id } }).catch(showError),
      }),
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

/** @param {{tell: Tell}} props */
function Import({ tell }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onChange({ currentTarget }) {
    const file = currentTarget.files?.[0];
    // So that the same file can be chosen again.
    currentTarget.value = "";
    showError(null);
    if (file) importPlayer(file).then(tell, showError);
  }
  return [
    h(Button, {
      icon: "upload",
      label: t("players-import"),
      onClick: () => input.current?.click(),
    }),
    h("input", { type: "file", hidden: true, ref: input, onChange }),
  ];
}

/** Nobody is replaced: a second Léa comes in as "Léa 2". @param {File} file */
async function importPlayer(file) {
  const others = session.value.profiles;
  let profile = await api("POST /api/profiles/import", { body: file });
  if (profile.name && isTaken(profile.name, others)) {
    let number = 2;
    while (isTaken(`${profile.name} ${number}`, others)) number++;
    const renamed = { name: `${profile.name} ${number}` };
    // A name with no room for a number stays as it is.
    profile = await api("PATCH /api/profiles/{id}", {
      path: { id: profile.id },
      body: renamed,
    }).catch(() => profile);
  }
  await openSession();
  return { id: "players-imported", args: { name: playerName(profile) } };
}
