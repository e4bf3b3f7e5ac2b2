// The ways out of a stop.

import { Failure, showError } from "../shell/errors.js";
import { navigate } from "../shell/router.js";
import { useSession } from "../shell/session.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { stopHref } from "./stop.js";

/** @param {{kind?: string}} props */
export function ToMap({ kind }) {
  return h(Button, { icon: "map", label: t("journey-to-map"), href: "#/journey", kind });
}

export function Onward() {
  const label = t("journey-continue");
  return h(Button, { icon: "forward", label, kind: "primary large", href: "#/journey/next" });
}

/** Goes past a challenge or a test, which comes back once all else is done. @param {{place: string}} props */
export function Later({ place }) {
  const { profile } = useSession();
  const onClick = () =>
    api("POST /api/profiles/{id}/journey/later/{place}", { path: { id: profile.id, place } }).then(
      ({ stop }) => navigate(stopHref(stop?.id === place ? null : stop)),
      showError,
    );
  return h(Button, { icon: "hourglass", label: t("journey-later"), onClick });
}

/** In place of a stop that has not loaded, or could not. @param {{error?: unknown, reload: () => void}} props */
export function Unloaded({ error, reload }) {
  if (!error) return null;
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("journey-title")),
    h(Failure, { error, retry: reload }),
    h(ToMap, { kind: "primary large" }),
  );
}
