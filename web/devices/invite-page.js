// Inviting: to a new game, or with its id to one that has begun.

import { Figurine } from "../art/figurine.js";
import { Icon } from "../art/icon.js";
import { useGameClient } from "../game/client.js";
import { playerLabel, SIDES } from "../game/players.js";
import { Failure, showError, Trouble } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { navigate } from "../shell/router.js";
import { useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { useStore } from "../shell/store.js";
import { api } from "../transport/api.js";
import { ApiError } from "../transport/error.js";
import { Button } from "../ui/button.js";
import { h, useEffect, useRef } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Invitation } from "./invitation.js";
import { NewSharedGame } from "./new-game.js";

/**
 * @typedef {import("../wire.js").GameView} Game
 * @typedef {import("../wire.js").Side} Side
 */

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [id], query }) {
  return id ? h(InviteTo, { id, asked: query.get("guest") }) : h(NewSharedGame, { query });
}

/** @param {{id: string, asked: string | null}} props `asked` is the guest's army, or "watcher" */
function InviteTo({ id, asked }) {
  const client = useGameClient(id);
  const { game, error } = useStore(client.state);
  if (error) return h(Trouble, { error });
  if (!game) return h("div", { class: "page" });
  const mayFree = game.status === "playing" && game.you.length > 1;
  if (mayFree && !asked) return h(SeatChoice, { game });
  return h(Inviting, { game, wanted: mayFree ? SIDES.find((side) => side === asked) : undefined });
}

/** @param {{game: Game}} props */
function SeatChoice({ game }) {
  const { set } = useSettings();
  /** @param {string} guest */
  const choose = (guest) => () => navigate(`#/invite/${game.id}?guest=${guest}`, { replace: true });
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("devices-title")),
    h("p", { class: "lead" }, t("invite-which-seat")),
    h(
      "div",
      { class: "invite-seats" },
      SIDES.map((side) =>
        h(
          "button",
          { type: "button", class: "tile", onClick: choose(side) },
          h(Figurine, { piece: `${side}-king`, set }),
          playerLabel(game, side),
        ),
      ),
    ),
    h(Button, { icon: "eye", label: t("invite-watch-only"), onClick: choose("watcher") }),
  );
}

/**
 * The invitation is kept with this entry of the history, so that a reload shows the same code.
 * @param {string} id @param {Side | undefined} side
 * @returns {Promise<import("./invitation.js").Made>}
 */
async function invite(id, side) {
  if (history.state?.invitation?.expiresAt > Date.now()) return history.state.invitation;
  const { hash } = location;
  const made = await api("POST /api/games/{id}/invitation", { path: { id }, body: { side } });
  const invitation = { ...made, expiresAt: Date.now() + made.codeExpiresInMs };
  if (hash === location.hash) history.replaceState({ invitation }, "");
  return invitation;
}

/** @param {{game: Game, wanted?: Side}} props `wanted` is the seat to free, if it is not yet */
function Inviting({ game, wanted }) {
  const { host } = useSession();
  const { data, error, reload } = useLoad(() => invite(game.id, wanted), []);
  const free = SIDES.find((side) => game.players[side].vacant) ?? wanted;
  const toGame = () => navigate(`#/game/${game.id}`, { replace: true });

  const waited = useRef(false);
  useEffect(() => {
    if (waited.current && !free) toGame();
    waited.current = !!free;
  }, [free]);

  async function withdraw() {
    await api("DELETE /api/games/{id}/invitation", { path: { id: game.id } }).then(
      toGame,
      showError,
    );
  }

  const mustTurnOn = host && error instanceof ApiError && error.code === "sharing-off";
  return h(
    "div",
    { class: `page invite ${error ? "narrow" : ""}` },
    h(
      "div",
      null,
      h("h1", null, t("invite-title")),
      h("p", null, free ? t("invite-to-play", { army: { side: free } }) : t("invite-to-watch")),
    ),
    mustTurnOn ? h(TurnOn, { onDone: reload }) : !!error && h(Failure, { error, retry: reload }),
    data && h(Invitation, { invitation: data, renew: reload }),
    h(
      "div",
      { class: "row invite-foot" },
      data &&
        free &&
        h("p", { role: "status" }, h(Icon, { name: "hourglass" }), " ", t("invite-waiting")),
      h(Button, { icon: "board", label: t("invite-to-game"), onClick: toGame }),
      data &&
        free &&
        h(Button, {
          icon: "close",
          label: t("invite-withdraw"),
          onClick: withdraw,
        }),
    ),
  );
}

/** @param {{onDone: () => void}} props */
function TurnOn({ onDone }) {
  return h(
    "div",
    { class: "card stack devices-centred" },
    h(Icon, { name: "devices" }),
    h("p", { class: "lead" }, t("sharing-ask")),
    h(Button, {
      icon: "online",
      label: t("sharing-turn-on"),
      kind: "primary large",
      onClick: () => api("PATCH /api/sharing", { body: { on: true } }).then(onDone, showError),
    }),
  );
}
