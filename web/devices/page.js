// "Play on two devices": inviting, typing a code, and the host's switch. With an invitation, joining.

import { Figurine } from "../art/figurine.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { CodeForm } from "./code-form.js";
import { Join } from "./join.js";
import { Sharing } from "./sharing.js";

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [invitation] }) {
  const { host, mayCreateGames } = useSession();
  const { set } = useSettings();
  if (invitation) return h(Join, { invitation });
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("devices-title")),
    mayCreateGames &&
      h(
        "div",
        { class: "card stack devices-centred" },
        h(
          "div",
          { class: "devices-pair" },
          ["silver-knight", "bronze-knight"].map((piece) =>
            h("span", null, h(Figurine, { piece, set })),
          ),
        ),
        h(Button, {
          icon: "qr",
          label: t("devices-invite"),
          kind: "primary large",
          href: "#/invite",
        }),
        h("p", { class: "soft" }, t("devices-invite-detail")),
      ),
    h(
      "section",
      { class: "card stack" },
      h("h2", null, t("devices-have-code")),
      h(CodeForm, null),
      !mayCreateGames && h("p", { class: "soft" }, t("devices-host-invites")),
    ),
    host && h(Sharing, null),
  );
}
