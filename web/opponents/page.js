// The ladder: the opponent that suits the player, then all of them.

import { Figurine, Portrait } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { startGame, wishesIn } from "../game/create.js";
import { HostOnly } from "../game/host-only.js";
import { opponentName } from "../game/opponent-name.js";
import { Failure, showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { Button } from "../ui/button.js";
import { h, useRef } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { strengthOf, useClubTerms } from "./club.js";
import { loadLadder, opponentPiece } from "./ladder.js";

/** @typedef {{opponent: import("./ladder.js").Opponent, about: string, onPlay: () => void}} OpponentProps */

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ query }) {
  const { profile, mayCreateGames } = useSession();
  const { club } = useSettings();
  const terms = useClubTerms();
  const start = wishesIn(query);
  const practice = !!start.fen || start.moves.length > 0;
  const { data, error, reload } = useLoad(loadLadder, [profile.id]);
  const starting = useRef(false);
  /** @param {import("./ladder.js").Opponent} opponent @returns {OpponentProps} */
  const offer = (opponent) => ({
    opponent,
    about: club
      ? strengthOf(opponent, data?.opponents[(opponent.step ?? 0) - 2])
      : t(`opponents-about-${opponent.id}`),
    async onPlay() {
      if (starting.current) return;
      starting.current = true;
      const army = practice ? { army: null } : {};
      await startGame({ ...start, ...army, ...terms.wishes, opponent: opponent.id }).catch(
        showError,
      );
      starting.current = false;
    },
  });
  if (!mayCreateGames) return h(HostOnly, null);
  const suggested = data?.opponents.find(({ id }) => id === data.suggested);
  return h(
    "div",
    { class: "page opponents" },
    h("h1", null, t("opponents-title")),
    !!error && h(Failure, { error, retry: reload }),
    practice && h("p", { class: "banner hint" }, t("opponents-practice")),
    terms.fields,
    suggested && h(Suggested, { ...offer(suggested), query }),
    data && h("h2", null, t("opponents-all")),
    data &&
      h(
        "ol",
        { class: "grid opponents-ladder" },
        data.opponents.map((opponent) => h("li", { key: opponent.id }, h(Step, offer(opponent)))),
      ),
  );
}

/** @param {OpponentProps & {query: URLSearchParams}} props */
function Suggested({ opponent, about, onPlay, query }) {
  return h(
    "section",
    { class: "card opponents-suggested" },
    h(Figurine, { piece: opponentPiece(opponent), army: "bronze" }),
    h(
      "div",
      { class: "stack" },
      h("span", { class: "badge good" }, h(Icon, { name: "target" }), t("opponents-suggested")),
      h("h2", null, opponentName(opponent)),
      h("p", null, about),
    ),
    h(
      "div",
      { class: "row" },
      h(Button, {
        icon: "swords",
        label: t("opponents-play"),
        kind: "primary large",
        onClick: onPlay,
      }),
      h(Button, {
        icon: "settings",
        label: t("opponents-options"),
        href: `#/new?${new URLSearchParams([["opponent", opponent.id], ...query])}`,
      }),
    ),
  );
}

/** @param {OpponentProps} props */
function Step({ opponent, about, onPlay }) {
  const { id, step, wins, draws, losses } = opponent;
  return h(
    "button",
    { type: "button", class: "tile opponent", "data-opponent": id, onClick: onPlay },
    h(Portrait, { piece: opponentPiece(opponent), army: "bronze" }),
    h(
      "span",
      { class: "opponent-words" },
      h("small", { class: "soft" }, step && t("opponents-step", { step })),
      h("bdi", { class: "opponent-name" }, opponentName(opponent)),
      h("span", null, about),
      wins + draws + losses > 0 &&
        h("small", { class: "soft" }, t("opponents-record", { wins, draws, losses })),
    ),
    wins > 0 &&
      h(
        "span",
        { class: "badge good" },
        h(Icon, { name: "crown", class: "earned" }),
        t("opponents-beaten"),
      ),
  );
}
