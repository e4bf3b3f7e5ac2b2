// What keeps the app from running here, and the way forward.

import { Portrait } from "../art/figurine.js";
import { startAgain } from "../transport/launch.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { keepRelease, switchRelease } from "./releases.js";

/** A newer release may mend it. */
async function retry() {
  await keepRelease();
  if (!(await switchRelease())) startAgain({});
}

/** @param {{obstacle: import("../transport/launch.js").Obstacle}} props */
export function Obstacle({ obstacle }) {
  const kind = "primary large";
  const isAboutStorage = ["no-storage", "full", "broken"].includes(obstacle);
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t(obstacle === "elsewhere" ? "offline-elsewhere-title" : "shell-trouble")),
    h(
      "div",
      { class: "card stack offline-obstacle" },
      h(Portrait, { piece: "silver-king" }),
      h("p", { role: "alert" }, t(`offline-${obstacle}`)),
      obstacle === "elsewhere"
        ? h(Button, {
            icon: "play",
            label: t("offline-play-here"),
            kind,
            onClick: () => startAgain({ playHere: true }),
          })
        : h(Button, { icon: "retry", label: t("shell-retry"), kind, onClick: retry }),
      isAboutStorage &&
        h(Button, {
          icon: "play",
          label: t("offline-play-unsaved"),
          onClick: () => startAgain({ forgetful: true }),
        }),
    ),
  );
}
