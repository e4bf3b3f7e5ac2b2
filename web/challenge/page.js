// A captain: his dare, then his game or mini-game, then the keepsake.

import { Figurine } from "../art/figurine.js";
import { Keepsake } from "../art/story.js";
import { Later, Onward, ToMap, Unloaded } from "../journey/exits.js";
import { placeName, tellsStory } from "../journey/stop.js";
import { showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { navigate } from "../shell/router.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { play } from "../sound/sounds.js";
import { Tale } from "../story/tale.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useEffect } from "../vendor/preact/index.js";
import { capitalised, t } from "../words/words.js";
import { MiniGame } from "./mini-game.js";

/** @typedef {import("../wire.js").ChallengeView} Challenge */

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [land = "shire", part], query }) {
  const { id } = useSession().profile;
  const { data, error, reload } = useLoad(
    (signal) =>
      api("GET /api/profiles/{id}/journey/challenges/{land}", { path: { id, land }, signal }),
    [id, land],
  );
  if (!data) return h(Unloaded, { error, reload });
  const title = tellsStory() ? capitalised(t(`opponent-${data.captain}`)) : t("journey-game");
  if (part === "play" && data.miniGame) return h(MiniGame, { land, title, piece: data.piece });
  const frame = { title, caption: placeName(land), scene: land, captain: data.piece };
  return h(data.won ? Victory : Dare, {
    challenge: data,
    frame,
    seed: Number(query.get("seed")) || undefined,
  });
}

/** @typedef {{challenge: Challenge, frame: {title: string, caption: string, scene: string, captain: string}, seed?: number}} Props */

/** @param {Props} props */
function Dare({ challenge, frame, seed }) {
  const { land, captain, miniGame, without, eased, playing } = challenge;
  const { set } = useSettings();
  const { mayCreateGames } = useSession();
  const line = eased ? `rematch-${captain}` : `dare-${land}`;
  const task = miniGame ? "challenge-win-mini-game" : "challenge-win-game";
  const note = without.length > 0 && [
    t("challenge-without"),
    h(
      "span",
      null,
      without.map((piece) => h(Figurine, { piece, set, alt: t(`name-${piece.split("-")[1]}`) })),
    ),
  ];
  const label = t(playing ? "challenge-resume" : "challenge-play");
  return h(
    Tale,
    { ...frame, phrases: [{ id: tellsStory() ? line : task }], note },
    h(Later, { place: land }),
    (miniGame || mayCreateGames) && h(Play, { challenge, seed, label, kind: "primary large" }),
  );
}

/** @param {Props} props */
function Victory({ challenge, frame, seed }) {
  const { land } = challenge;
  const story = tellsStory();
  useEffect(() => play("win"), []);
  return h(
    Tale,
    {
      ...frame,
      phrases: [{ id: story ? `beaten-${land}` : "challenge-won" }],
      prize: h("div", { class: "tale-prize" }, h(Keepsake, { land })),
      note: story && [
        h(Keepsake, { land }),
        t("challenge-keepsake", { name: t(`keepsake-${land}`) }),
      ],
    },
    h(ToMap, { kind: "round" }),
    h(Play, { challenge, seed, label: t("challenge-again"), kind: "round", icon: "retry" }),
    h(Onward, null),
  );
}

/** @param {{challenge: Challenge, label: string, kind: string, icon?: string, seed?: number}} props */
function Play({ challenge: { land, miniGame }, icon = "swords", seed, ...look }) {
  const { id } = useSession().profile;
  if (miniGame) return h(Button, { ...look, icon, href: `#/challenge/${land}/play` });
  const onClick = () =>
    api("POST /api/profiles/{id}/journey/challenges/{land}/game", {
      path: { id, land },
      body: { seed },
    }).then((game) => navigate(`#/game/${game.id}`), showError);
  return h(Button, { ...look, icon, onClick });
}
