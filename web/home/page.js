// The home page: a game in one tap, and a door to everything else.

import { Figurine } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { Scene } from "../art/scene.js";
import { GuestWelcome } from "../devices/code-form.js";
import { startGame } from "../game/create.js";
import { GameLink } from "../games/summary.js";
import { DOORS, waysOpenTo } from "../shell/doors.js";
import { Failure, showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { loadPage } from "../shell/router.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { api } from "../transport/api.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

const FINISHED_SHOWN = 3;
const DETAIL = "home-play-detail";

export function Page() {
  const session = useSession();
  const { profile, host, mayCreateGames } = session;
  const { set } = useSettings();
  const { data, error, reload } = useLoad((signal) => loadGames(profile.id, signal), [profile.id]);
  const newcomer = !!data && !data.playing && data.finished.length === 0;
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
    h("div", { class: "home-hero" }, h(Scene, { set }), mayCreateGames && h(PlayNow, null)),
    !!error && h(Failure, { error, retry: reload }),
    data?.playing &&
      h(
        "div",
        { class: "card home-continue" },
        h(GameLink, { game: data.playing, heading: t("home-continue") }),
      ),
    !host && h(GuestWelcome, null),
    h(
      "nav",
      { class: "stack", "aria-label": t("home-doors") },
      h(
        "div",
        { class: "home-ways" },
        waysOpenTo(session).map(({ name, href, pieces = [] }) =>
          h(
            "a",
            { class: `tile ${newcomer && name === "journey" ? "beckoning" : ""}`, href },
            h(
              "span",
              { class: "home-figures" },
              pieces.map((piece) => h(Figurine, { piece, set })),
            ),
            h("strong", null, t(`home-${name}`)),
            h("small", { class: "soft" }, t(`home-${name}-detail`)),
          ),
        ),
      ),
      h(
        "div",
        { class: "home-doors" },
        DOORS.map(({ name, href, icon }) =>
          h("a", { class: "button", href }, h(Icon, { name: icon }), t(`home-${name}`)),
        ),
      ),
    ),
    !!data?.finished.length &&
      h(
        "section",
        { class: "stack" },
        h("h2", null, t("home-recent")),
        h(
          "div",
          { class: "grid games" },
          data.finished.map((game) => h("article", { class: "card" }, h(GameLink, { game }))),
        ),
      ),
  );
}

/** @param {string} profile @param {AbortSignal} signal */
async function loadGames(profile, signal) {
  const [playing, over] = await Promise.all([
    api("GET /api/games", { query: { state: "playing", profile, begun: true, limit: 1 }, signal }),
    api("GET /api/games", { query: { state: "over", profile, limit: FINISHED_SHOWN }, signal }),
  ]);
  return { playing: playing.games[0], finished: over.games };
}

function PlayNow() {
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
    {
      type: "button",
      class: "button primary large home-play",
      "aria-describedby": DETAIL,
      onClick,
    },
    h(Icon, { name: "play" }),
    h("span", null, t("home-play"), h("small", { id: DETAIL, "aria-hidden": true }, t(DETAIL))),
  );
}
