// The home page: her card for the day, her unfinished game, and a few doors.

import { Figurine } from "../art/figurine.js";
import { Scene } from "../art/scene.js";
import { GuestWelcome } from "../devices/code-form.js";
import { startGame } from "../game/create.js";
import { GameLink } from "../games/summary.js";
import { waysOpenTo } from "../shell/doors.js";
import { Failure, showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { loadPage } from "../shell/router.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { api, standalone } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useEffect, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { TodayCard } from "./today.js";

export function Page() {
  const session = useSession();
  const { profile, host } = session;
  const { set } = useSettings();
  const { data, error, reload } = useLoad(
    (signal) => api("POST /api/today", { signal }),
    [profile.id, set],
  );
  useEffect(() => {
    // The mistakes of games that nobody reviewed join the card a moment later.
    const left = new AbortController();
    const collect = { path: { id: profile.id }, signal: left.signal };
    api("POST /api/profiles/{id}/mistakes", collect).then(reload, () => {});
    // A tablet left on this page shows the new day's card when it wakes.
    const wake = () => document.hidden || reload();
    document.addEventListener("visibilitychange", wake, { signal: left.signal });
    return () => left.abort();
  }, [profile.id]);
  return h(
    "div",
    { class: "page home" },
    h(
      "div",
      { class: "home-title" },
      h("img", { src: "art/logo.svg", alt: "" }),
      h("h1", null, "Anneau"),
      h(
        "p",
        { class: "soft" },
        profile.name ? t("home-hello", { name: profile.name }) : t("home-motto"),
      ),
    ),
    h(Scene, { set }),
    h(
      "div",
      { class: "home-own" },
      h(TodayCard, { today: data }),
      !!error && h(Failure, { error, retry: reload }),
      data?.game &&
        h(
          "div",
          { class: "card home-continue" },
          h(GameLink, { game: data.game, heading: t("home-continue") }),
        ),
      !host && !session.byCard && h(GuestWelcome, null),
      session.together &&
        !standalone &&
        h(Button, { icon: "players", label: t("home-together"), href: "#/together" }),
      session.byCard &&
        session.teaches &&
        h(Button, { icon: "trophy", label: t("home-club"), href: "#/club" }),
    ),
    h(
      "nav",
      { class: "home-ways", "aria-label": t("home-doors") },
      waysOpenTo(session).map(({ name, href, pieces }) =>
        name === "friend"
          ? h(PlayTogether, { pieces })
          : h("a", { class: "tile", href }, h(Way, { name, pieces })),
      ),
      h(Button, { icon: "parent", label: t("home-more"), href: "#/more", kind: "home-more" }),
    ),
  );
}

/** @param {{name: string, pieces: string[]}} props */
function Way({ name, pieces }) {
  const { set } = useSettings();
  return [
    h(
      "span",
      { class: "home-figures" },
      pieces.map((piece) => h(Figurine, { piece, set })),
    ),
    h("strong", null, t(`home-${name}`)),
    h(
      "small",
      { class: "soft", id: `home-${name}-detail`, "aria-hidden": name === "play" },
      t(`home-${name}-detail`),
    ),
  ];
}

/** A game of two in one tap. @param {{pieces: string[]}} props */
function PlayTogether({ pieces }) {
  const [busy, setBusy] = useState(false);
  async function onClick() {
    if (busy) return;
    setBusy(true);
    try {
      await Promise.all([startGame({}), loadPage("game")]);
    } catch (error) {
      showError(error);
      setBusy(false);
    }
  }
  return h(
    "button",
    { type: "button", class: "tile home-play", "aria-describedby": "home-play-detail", onClick },
    h(Way, { name: "play", pieces }),
  );
}
