// The host's switch for other devices, and the choice of who may start games.

import { Failure, showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { api } from "../transport/api.js";
import { Choices, Switch } from "../ui/fields.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @typedef {import("../wire.js").SharingView} SharingView */

export function Sharing() {
  const { data, error, reload } = useLoad((signal) => api("GET /api/sharing", { signal }), []);
  const [changed, setChanged] = useState(/** @type {SharingView | null} */ (null));
  const sharing = changed ?? data;
  if (error) return h(Failure, { error, retry: reload });
  if (!sharing) return null;
  const { on, forced, creators, creatorsForced, addresses } = sharing;

  /** @param {import("../wire.js").SharingChange} change */
  const save = (change) =>
    api("PATCH /api/sharing", { body: change }).then(setChanged, (failure) => {
      // Drawn again, the switch goes back to what is true.
      setChanged({ ...sharing });
      showError(failure);
    });

  return h(
    "section",
    { class: "card stack sharing" },
    h("h2", null, t("sharing-title")),
    h(
      "fieldset",
      { disabled: forced },
      h(Switch, {
        label: t("sharing-on"),
        checked: on,
        onChange: (wanted) => save({ on: wanted }),
      }),
    ),
    h("p", { class: "soft", role: "status" }, t(on ? "sharing-on-detail" : "sharing-off-detail")),
    forced && h("p", { class: "soft" }, t("sharing-forced")),
    on && [
      addresses.length > 0
        ? h(
            "p",
            { class: "row" },
            t("sharing-addresses"),
            addresses.map((address) => h("strong", { class: "badge" }, address)),
          )
        : h("p", { class: "banner hint" }, t("error-no-network")),
      h(
        "fieldset",
        { disabled: creatorsForced },
        h(Choices, {
          legend: t("sharing-creators"),
          value: creators,
          options: [
            { value: "host", label: t("sharing-creators-host"), icon: "player" },
            { value: "anyone", label: t("sharing-creators-anyone"), icon: "players" },
          ],
          onChange: (chosen) => save({ creators: chosen }),
        }),
      ),
      creatorsForced && h("p", { class: "soft" }, t("sharing-creators-forced")),
    ],
  );
}
