// Where an invitation leads: a name and a seat, or else watching.

import { Figurine } from "../art/figurine.js";
import { otherSide } from "../board/placement.js";
import { SIDES } from "../game/players.js";
import { versus } from "../games/summary.js";
import { Failure } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { navigate } from "../shell/router.js";
import { openSession, useSession } from "../shell/session.js";
import { useSettings } from "../shell/settings.js";
import { api } from "../transport/api.js";
import { hasCode } from "../transport/error.js";
import { Button } from "../ui/button.js";
import { h, useEffect, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { CodeForm } from "./code-form.js";
import { NameField } from "./name-field.js";
import { Terms } from "./terms.js";

/** @typedef {import("../wire.js").GameView} Game */

const LONGEST_CODE = 12;

/** The invitation leaves the history, so that Back does not lead to it. @param {Game} game */
const enter = ({ id }) => navigate(`#/game/${id}`, { replace: true });

/** @param {{invitation: string}} props */
export function Join({ invitation }) {
  const { set } = useSettings();
  const {
    data: game,
    error,
    reload,
  } = useLoad((signal) => api("POST /api/invitations/look", { body: { invitation }, signal }), []);
  const free = SIDES.find((side) => game?.status === "playing" && game.players[side].vacant);
  const seated = !!game && game.you.length > 0;
  useEffect(() => {
    if (game && seated && !free) enter(game);
  }, [game]);

  if (error) return h(Refused, { error, invitation, retry: reload });
  if (!game || (seated && !free)) return h("div", { class: "page" });
  const figures = free && !seated ? [free] : SIDES;
  return h(
    "div",
    { class: "page narrow join" },
    h("h1", null, free && !seated ? t("join-title") : versus(game)),
    h(
      "div",
      { class: "card stack devices-centred" },
      h(
        "div",
        { class: "join-figures" },
        figures.map((side) => h(Figurine, { piece: `${side}-king`, set })),
      ),
      free && !seated
        ? h(Seat, { game, side: free, invitation, onTaken: reload })
        : [
            h("p", { class: "lead", role: "status" }, t(seated ? "join-own" : "join-taken")),
            h(Button, {
              icon: seated ? "play" : "eye",
              label: t(seated ? "invite-to-game" : "join-watch"),
              kind: "primary large",
              onClick: () => enter(game),
            }),
          ],
    ),
  );
}

/** @param {{game: Game, side: import("../wire.js").Side, invitation: string, onTaken: () => void}} props */
function Seat({ game, side, invitation, onTaken }) {
  const { profile } = useSession();
  const [name, setName] = useState(profile.name);
  const [attempt, setAttempt] = useState(/** @type {{busy?: boolean, error?: unknown}} */ ({}));
  const host = game.players[otherSide(side)].name;

  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (attempt.busy) return;
    setAttempt({ busy: true });
    try {
      await api("POST /api/invitations/accept", { body: { invitation, name } });
      // A first name also names the guest's profile.
      await openSession();
      enter(game);
    } catch (error) {
      setAttempt({ error });
      if (hasCode(error, "seat-taken")) onTaken();
    }
  }

  return h(
    "form",
    { class: "stack", onSubmit },
    h(
      "p",
      { class: "lead" },
      host
        ? t("join-from", { name: host, army: { side } })
        : t("join-from-nobody", { army: { side } }),
    ),
    h(Terms, { game, side }),
    h(NameField, { name, onChange: setName }),
    !!attempt.error && h(Failure, { error: attempt.error }),
    h(Button, { icon: "swords", label: t("join-sit"), kind: "primary large", type: "submit" }),
    h(Button, {
      icon: "eye",
      label: t("join-only-watch"),
      kind: "quiet",
      onClick: () => enter(game),
    }),
  );
}

/** @param {{error: unknown, invitation: string, retry: () => void}} props */
function Refused({ error, invitation, retry }) {
  const unknown = hasCode(error, "no-such-code", "no-such-invitation", "no-such-game");
  const isCode = invitation.length <= LONGEST_CODE;
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t(unknown ? "join-failed-title" : "shell-trouble")),
    h(Failure, { error, retry: unknown ? undefined : retry }),
    h(
      "div",
      { class: "card stack" },
      h(CodeForm, { code: isCode ? invitation : "" }),
      isCode && h("p", { class: "soft" }, t("join-code-life")),
    ),
  );
}
