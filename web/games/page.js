// Every saved game, latest first: to go on with, replay, download or delete.

import { Figurine } from "../art/figurine.js";
import { KeptGames } from "../files/kept.js";
import { Failure, showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { usePlace } from "../shell/place.js";
import { useSession } from "../shell/session.js";
import { api, download } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { Confirm } from "../ui/dialog.js";
import { Choices } from "../ui/fields.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { GameLink, versus } from "./summary.js";

const PAGE_SIZE = 12;

export function Page() {
  const { profiles, profile: current } = useSession();
  const [whose, setWhose] = usePlace("profile");
  const [pages, setPages] = usePlace("pages");
  const chosen = whose ?? (profiles.length > 1 && current.name ? current.id : "");
  const profile = profiles.some(({ id }) => id === chosen) ? chosen : "";
  /** @param {string} id */
  function setProfile(id) {
    setWhose(id);
    setPages(null);
  }
  const shown = Number(pages) || 1;
  const onMore = () => setPages(String(shown + 1));
  const named = profiles
    .filter(({ name }) => name)
    .map(({ id, name }) => ({ value: id, label: name }));
  return h(
    "div",
    { class: "page" },
    h("h1", null, t("games-title")),
    profiles.length > 1 &&
      h(Choices, {
        legend: t("games-whose"),
        value: profile,
        options: [{ value: "", label: t("games-everyone"), icon: "players" }, ...named],
        onChange: setProfile,
      }),
    h("div", { class: "grid games" }, h(Batch, { key: profile, profile, shown, onMore })),
    h(KeptGames, null),
  );
}

/**
 * One page of games, and those after it when asked.
 * @param {{profile: string, after?: string, shown: number, onMore: () => void}} props
 */
function Batch({ profile, after, shown, onMore }) {
  const query = { limit: PAGE_SIZE, profile: profile || undefined, after, begun: true };
  const { data, error, reload } = useLoad((signal) => api("GET /api/games", { query, signal }), []);
  const [deleted, setDeleted] = useState(/** @type {string[]} */ ([]));
  if (error) return h(Failure, { error, retry: reload });
  if (!data) return null;
  const games = data.games.filter(({ id }) => !deleted.includes(id));
  if (games.length === 0 && !after && !data.next) return h(NoGames, null);
  return [
    games.map((game) =>
      h(Entry, { key: game.id, game, onDeleted: () => setDeleted((ids) => [...ids, game.id]) }),
    ),
    data.next &&
      (shown > 1
        ? h(Batch, { profile, after: data.next, shown: shown - 1, onMore })
        : h(Button, {
            icon: "down",
            label: t("games-more"),
            kind: "large",
            onClick: onMore,
          })),
  ];
}

function NoGames() {
  const { mayCreateGames } = useSession();
  return h(
    "div",
    { class: "card stack games-none" },
    h(Figurine, { piece: "silver-pawn" }),
    h("p", null, t("games-none")),
    mayCreateGames &&
      h(Button, { icon: "swords", label: t("setup-title"), kind: "primary", href: "#/new" }),
  );
}

/** @param {{game: import("../wire.js").GameSummary, onDeleted: () => void}} props */
function Entry({ game, onDeleted }) {
  const [deleting, setDeleting] = useState(false);
  const path = { id: game.id };
  const over = game.status !== "playing";
  return h(
    "article",
    { class: "card stack", "aria-label": versus(game) },
    h(GameLink, { game }),
    h(
      "div",
      { class: "games-actions" },
      h(Button, {
        icon: over ? "history" : "play",
        label: t(over ? "games-replay" : "games-continue"),
        kind: over ? "" : "primary",
        href: `#/game/${game.id}${over ? "?replay" : ""}`,
      }),
      over &&
        game.plies > 0 &&
        h(Button, { icon: "chart", label: t("review-open"), href: `#/review/${game.id}` }),
      h(Button, {
        icon: "download",
        label: t("games-download"),
        kind: "round",
        onClick: () => download("GET /api/games/{id}/pgn", { path }).catch(showError),
      }),
      h(Button, {
        icon: "trash",
        label: t("games-delete"),
        kind: "round",
        onClick: () => setDeleting(true),
      }),
    ),
    deleting &&
      h(Confirm, {
        title: t("games-delete-title"),
        text: t(game.shared && !over ? "games-delete-shared" : "games-delete-text", {
          game: versus(game),
        }),
        icon: "trash",
        label: t("games-delete"),
        onConfirm: () => api("DELETE /api/games/{id}", { path }).then(onDeleted, showError),
        onClose: () => setDeleting(false),
      }),
  );
}
