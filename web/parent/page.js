// For a parent: what one player has learned, how her skills grow, and what still trips her.

import { Portrait } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { Safekeeping } from "../offline/safekeeping.js";
import { lastCopy, SaveHousehold } from "../players/transfer.js";
import { Failure } from "../shell/errors.js";
import { playerName, portraitOf } from "../shell/identity.js";
import { useLoad } from "../shell/load.js";
import { usePlace } from "../shell/place.js";
import { useSession } from "../shell/session.js";
import { api } from "../transport/api.js";
import { Choices } from "../ui/fields.js";
import { h, useEffect } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Skills } from "./skills.js";
import { Troubles } from "./troubles.js";

/** @typedef {import("../wire.js").Report} Report */

export function Page() {
  const { profile: current, profiles } = useSession();
  const [chosen, choose] = usePlace("player");
  const profile = profiles.find(({ id }) => id === chosen) ?? current;
  const path = { id: profile.id };
  const { data, error, reload } = useLoad(
    (signal) => api("GET /api/profiles/{id}/report", { path, signal }),
    [profile.id],
  );
  useEffect(() => {
    // Games that nobody reviewed count too, a moment later.
    api("POST /api/profiles/{id}/mistakes", { path }).then(reload, () => {});
  }, [profile.id]);
  return h(
    "div",
    { class: "page parent" },
    h("h1", null, t("parent-title")),
    profiles.length > 1 &&
      h(Choices, {
        legend: t("parent-whose"),
        value: profile.id,
        options: profiles.map((other) => ({
          value: other.id,
          label: playerName(other),
          picture: h(Portrait, { piece: portraitOf(other) }),
        })),
        onChange: choose,
      }),
    !!error && h(Failure, { error, retry: reload }),
    data && [
      h(Figures, data),
      h(Skills, data),
      h(Troubles, { troubles: data.troubles, profile }),
      h(Learned, data),
    ],
    h(
      "section",
      { class: "card stack parent-copy" },
      h("h2", null, t("parent-copy")),
      h("div", { class: "row" }, h("p", null, lastCopy(profile)), h(SaveHousehold, null)),
      h(Safekeeping, null),
    ),
  );
}

/** @param {Report} report */
function Figures({ lessons, stars, puzzles, games, draws }) {
  /** @param {string} icon @param {string} id @param {import("../wire.js").Share} share */
  const tile = (icon, id, { count, of }) =>
    h(
      "li",
      { class: "card" },
      h(Icon, { name: icon }),
      h("strong", null, count),
      h("span", null, t(id, { count, most: of, draws })),
    );
  return h(
    "ul",
    { class: "grid parent-figures" },
    tile("map", "parent-lessons", lessons),
    tile("star", "parent-stars", stars),
    tile("puzzle", "parent-puzzles", puzzles),
    tile("swords", "parent-games", games),
  );
}

/** @param {Report} report */
function Learned({ lands, nextLesson }) {
  return h(
    "section",
    { class: "card stack parent-learned" },
    h("h2", null, t("parent-learned")),
    h(
      "p",
      null,
      nextLesson ? t("parent-next", { lesson: t(`lesson-${nextLesson}`) }) : t("parent-all"),
    ),
    h(
      "ul",
      { class: "grid" },
      lands.map(({ id, lessons: { count, of } }) =>
        h(
          "li",
          null,
          h("h3", null, t(`topic-${id}`), h("small", { class: "soft" }, `${count}/${of}`)),
          h("progress", { value: count, max: of, "aria-label": t(`topic-${id}`) }),
        ),
      ),
    ),
    h("small", { class: "soft" }, t("parent-stars-mean")),
  );
}
