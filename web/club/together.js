// Who of her household or class is here, to be asked for a game.

import { Figurine } from "../art/figurine.js";
import { showError } from "../shell/errors.js";
import { useSession } from "../shell/session.js";
import { useStore } from "../shell/store.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { inbox, readInbox } from "./inbox.js";

export function Page() {
  const { profile } = useSession();
  const { here = [], challenged } = useStore(inbox) ?? {};
  /** @param {string} to */
  const ask = (to) =>
    api("POST /api/challenges", { body: { to } }).then(readInbox).catch(showError);
  const withdraw = () =>
    api("DELETE /api/challenges/{id}", { path: { id: profile.id } })
      .then(readInbox)
      .catch(showError);
  return h(
    "div",
    { class: "page club" },
    h("h1", null, t("together-title")),
    h(
      "p",
      { class: "soft", role: "status" },
      t(challenged ? "together-waiting" : here.length > 0 ? "together-choose" : "together-nobody"),
    ),
    h(
      "ul",
      { class: "grid club-here" },
      here.map(({ id, name }) =>
        h(
          "li",
          { class: "card stack", key: id },
          h(Figurine, { piece: "silver-knight" }),
          h("h2", null, h("bdi", null, name)),
          id === challenged
            ? h(Button, {
                key: "withdraw",
                icon: "hourglass",
                label: t("together-withdraw"),
                onClick: withdraw,
              })
            : h(Button, {
                key: "ask",
                icon: "swords",
                label: t("together-ask", { name }),
                kind: "primary",
                onClick: () => ask(id),
              }),
        ),
      ),
    ),
  );
}
