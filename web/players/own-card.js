import { showError } from "../shell/errors.js";
import { playerName } from "../shell/identity.js";
import { navigate } from "../shell/router.js";
import { openSession, useSession } from "../shell/session.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

async function leave() {
  await api("DELETE /api/session");
  await openSession();
  navigate("#/card");
}

/** The players' page on a device that a card opened. */
export function OwnCard() {
  const { profile } = useSession();
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, h("bdi", null, playerName(profile))),
    h("p", null, t("card-yours")),
    h(
      "div",
      { class: "row" },
      h(Button, { icon: "key", label: t("card-another"), href: "#/card" }),
      h(Button, { icon: "lock", label: t("card-leave"), onClick: () => leave().catch(showError) }),
    ),
  );
}
