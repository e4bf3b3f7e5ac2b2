// For the parent's page in the offline app: where the games are, and how safe.

import { useStore } from "../shell/store.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import {
  askForPromise,
  installPrompt,
  isAppleTouch,
  isInstalled,
  isPromised,
  mustAsk,
} from "./device.js";
import { keeping } from "./releases.js";

export function Storage() {
  const promised = useStore(isPromised);
  const installer = useStore(installPrompt);
  const risk = isAppleTouch && !isInstalled ? "safari" : promised ? "promised" : "erasable";
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("offline-device-title")),
    h("p", { role: "status" }, t(`offline-storage-${risk}`)),
    installer &&
      h(Button, { icon: "plus", label: t("offline-install"), onClick: () => installer.prompt() }),
    mustAsk &&
      !promised &&
      h(Button, { icon: "lock", label: t("offline-ask-promise"), onClick: askForPromise }),
    h("p", { class: "soft" }, t(`offline-${useStore(keeping)}`), " ", t("offline-needs-computer")),
  );
}
