// The games that the current player has kept, or written notes on.

import { Failure, showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { Confirm } from "../ui/dialog.js";
import { h, useRef, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { RecordLink, recordTitle } from "./summary.js";

/** @typedef {import("../wire.js").KeptGame} KeptGame */

const AT_A_TIME = 12;

/** Shows nothing until there is one. */
export function KeptGames() {
  const { profile } = useSession();
  const [search, setSearch] = useState("");
  const {
    data: found,
    error,
    reload,
  } = useLoad(
    (signal) => api("GET /api/kept", { query: { search }, signal }),
    [profile.id, search],
  );
  // The last answer stays while the next one comes, so that the search field keeps its focus.
  const last = useRef({ data: found, search });
  if (found) last.current = { data: found, search };
  const { data } = last.current;
  const [shown, setShown] = useState(AT_A_TIME);
  const [removing, setRemoving] = useState(/** @type {KeptGame | null} */ (null));
  if (error) return h(Failure, { error, retry: reload });
  if (!data || (data.length === 0 && !last.current.search)) return null;
  return h(
    "section",
    { class: "stack kept-games" },
    h("h2", null, t("files-kept")),
    (data.length > 1 || !!last.current.search) &&
      h(
        "label",
        { class: "field" },
        t("files-search-kept"),
        h("input", {
          type: "search",
          value: search,
          maxLength: 100,
          onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
            setSearch(event.currentTarget.value),
        }),
      ),
    h(
      "p",
      { class: data.length > 0 ? "visually-hidden" : "", role: "status" },
      search && t("files-found", { count: data.length }),
    ),
    h(
      "ul",
      { class: "grid games" },
      data.slice(0, shown).map((game) =>
        h(
          "li",
          { class: "card", key: game.id },
          h(RecordLink, { summary: game.summary, href: `#/view/kept/${game.id}` }),
          h(Button, {
            icon: "trash",
            label: t("files-remove"),
            kind: "quiet round",
            onClick: () => setRemoving(game),
          }),
        ),
      ),
    ),
    shown < data.length &&
      h(Button, {
        icon: "down",
        label: t("files-more-kept"),
        kind: "large",
        onClick: () => setShown(shown + AT_A_TIME),
      }),
    removing &&
      h(Confirm, {
        title: t("files-remove-title"),
        text: t("files-remove-text", { game: recordTitle(removing.summary) }),
        icon: "trash",
        label: t("files-remove"),
        onConfirm: () =>
          api("DELETE /api/kept/{id}", { path: { id: removing.id } }).then(reload, showError),
        onClose: () => setRemoving(null),
      }),
  );
}
