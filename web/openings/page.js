// A player's results by opening, and every opening to look at or to play from.

import { Thumbnail } from "../board/thumbnail.js";
import { PlayOn } from "../files/play-on.js";
import { Failure } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { usePlace } from "../shell/place.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useRef, useState } from "../vendor/preact/index.js";
import { localSan, t } from "../words/words.js";

/** @typedef {import("../wire.js").OpeningView} Opening */

export function Page() {
  const { profile } = useSession();
  const { lang } = useSettings();
  const [search, setSearch] = usePlace("search");
  const [chosen, choose] = useState(/** @type {Opening | null} */ (null));
  const results = useLoad(
    (signal) => api("GET /api/profiles/{id}/openings", { path: { id: profile.id }, signal }),
    [profile.id],
  );
  const list = useLoad(
    (signal) => api("GET /api/openings", { query: { search: search ?? "" }, signal }),
    [search],
  );
  // The last answer stays while the next one comes.
  const shown = useRef(list.data);
  shown.current = list.data ?? shown.current;
  const failed = [results, list].find(({ error }) => error);

  /** @param {Opening} opening @param {string} detail @param {string} [key] */
  const card = (opening, detail, key = opening.fen) =>
    h(
      "li",
      { class: "card", key },
      h(
        "a",
        {
          class: "game-link record-link",
          href: `#/view?${new URLSearchParams({ moves: opening.moves.join(), at: "end" })}`,
        },
        h(Thumbnail, { fen: opening.fen }),
        h(
          "span",
          { class: "game-link-words" },
          h("strong", null, opening.name[lang]),
          h("span", null, detail),
        ),
      ),
      h(Button, {
        icon: "swords",
        label: t("openings-play", { name: opening.name[lang] }),
        kind: "round",
        onClick: () => choose(opening),
      }),
    );
  /** @param {Opening} opening */
  const line = ({ name, sans }) =>
    `${name.eco} · ${sans.map((san, ply) => (ply % 2 ? "" : `${ply / 2 + 1}.`) + localSan(san)).join(" ")}`;

  return h(
    "div",
    { class: "page" },
    h(
      "div",
      { class: "stack" },
      h("h1", null, t("openings-title")),
      h("p", null, t("openings-lead")),
    ),
    failed && h(Failure, { error: failed.error, retry: failed.reload }),
    !!results.data?.length &&
      h(
        "section",
        { class: "stack openings-results" },
        h("h2", null, t("openings-mine")),
        h(
          "ul",
          { class: "grid games" },
          results.data.map(({ opening, army, won, drawn, lost }) =>
            card(
              opening,
              t("openings-results", { army: { side: army }, won, drawn, lost }),
              opening.fen + army,
            ),
          ),
        ),
      ),
    h(
      "section",
      { class: "stack" },
      h("h2", null, t("openings-all")),
      h(
        "label",
        { class: "field" },
        t("openings-search"),
        h("input", {
          type: "search",
          value: search ?? "",
          maxLength: 100,
          onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
            setSearch(event.currentTarget.value || null),
        }),
      ),
      h(
        "p",
        { role: "status" },
        search &&
          shown.current &&
          t("openings-found", { count: shown.current.found, shown: shown.current.openings.length }),
      ),
      h(
        "ul",
        { class: "grid games" },
        shown.current?.openings.map((opening) => card(opening, line(opening))),
      ),
      h("small", { class: "soft" }, t("openings-credit")),
    ),
    chosen && h(PlayOn, { start: { fen: "", moves: chosen.moves }, onClose: () => choose(null) }),
  );
}
