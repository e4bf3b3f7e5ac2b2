// Above the home page: the one thing that could cost this family its games.

import { Icon } from "../art/icon.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { useStore } from "../shell/store.js";
import { condition } from "../transport/launch.js";
import { Button } from "../ui/button.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { isAppleTouch, isInstalled, seemsPrivate } from "./device.js";
import { HomeScreenSteps } from "./home-screen.js";
import { keeping, keepRelease } from "./releases.js";

/** The steps open by themselves once a visit, while there is nothing to lose. */
let wasLed = false;

export function Notices() {
  useSettings();
  const isNew = useSession().profiles.every(({ name }) => !name);
  const isPrivate = useStore(seemsPrivate);
  const kept = useStore(keeping);
  const [leading, setLeading] = useState(isNew && !wasLed);
  wasLed = true;
  if (condition.forgetful) return notice("warning", "offline-unsaved");
  if (isPrivate) return notice("warning", "offline-private");
  if (isAppleTouch && !isInstalled) {
    const how = { icon: "help", label: t("offline-show-how"), onClick: () => setLeading(true) };
    return [
      notice("download", "offline-install-first", how),
      leading && h(HomeScreenSteps, { isNew, onClose: () => setLeading(false) }),
    ];
  }
  if (kept === "failed") {
    return notice("offline", "offline-failed", {
      icon: "retry",
      label: t("shell-retry"),
      onClick: keepRelease,
    });
  }
  if (isAppleTouch && isNew) {
    return notice("upload", "offline-carry-in", {
      icon: "players",
      label: t("home-players"),
      href: "#/players",
    });
  }
  return null;
}

/** @param {string} icon @param {string} id @param {Parameters<typeof Button>[0]} [action] */
function notice(icon, id, action) {
  return h(
    "aside",
    { class: "card banner hint offline-notice" },
    h(Icon, { name: icon }),
    h("p", null, t(id)),
    action && h(Button, action),
  );
}
