// What waits for the player, on every page: a game, the teacher's question, a challenge.

import { inTab } from "../shell/belongings.js";
import { showError } from "../shell/errors.js";
import { navigate, visit } from "../shell/router.js";
import { openSession, session } from "../shell/session.js";
import { Store, useStore } from "../shell/store.js";
import { api } from "../transport/api.js";
import { hasCode } from "../transport/error.js";
import { Button } from "../ui/button.js";
import { h, useEffect, useRef, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

const POLL_MS = 2500;

export const inbox = new Store(/** @type {import("../wire.js").Inbox | null} */ (null));

export async function readInbox() {
  const { id } = session.value.profile;
  const next = await api("POST /api/inbox", { timeout: 4 * POLL_MS });
  const isNews = JSON.stringify(next) !== JSON.stringify(inbox.value);
  if (id === session.value.profile.id && isNews) inbox.set(next);
}

/** Goes there the first time only, so that she can leave again. @param {string} name @param {string} hash */
function openOnce(name, hash) {
  if (inTab.get(`opened-${name}`)) return;
  inTab.set(`opened-${name}`, true);
  if (!location.hash.startsWith(hash)) navigate(hash);
}

function follow() {
  let [timer, stopped] = [0, false];
  /** @param {unknown} error her device was signed out, or she was erased */
  const recover = (error) =>
    hasCode(error, "no-key", "no-such-profile")
      ? openSession().then(() => navigate("#/card"))
      : undefined;
  async function ask() {
    if (!document.hidden)
      await readInbox()
        .catch(recover)
        .catch(() => {});
    if (!stopped) timer = setTimeout(ask, POLL_MS);
  }
  ask();
  return () => {
    stopped = true;
    clearTimeout(timer);
    inbox.set(null);
  };
}

/**
 * A board goes if the teacher gives its result before the first move. Whoever sat at it is led home.
 * @param {string | null | undefined} game
 */
function useClosedBoard(game) {
  const [isClosed, setClosed] = useState(false);
  const last = useRef(game);
  useEffect(() => {
    const id = last.current;
    last.current = game;
    if (game) return setClosed(false);
    if (!id || !location.hash.startsWith(`#/game/${id}`)) return;
    api("GET /api/games/{id}", { path: { id } }).catch((error) => {
      if (!hasCode(error, "no-such-game")) return;
      setClosed(true);
      navigate("#/", { replace: true });
    });
  }, [game]);
  return /** @type {const} */ ([isClosed, () => setClosed(false)]);
}

export function Calls() {
  const { profile, byCard } = useStore(session);
  const { game, question, challengers = [] } = useStore(inbox) ?? {};
  useStore(visit);
  useEffect(follow, [profile.id]);
  useEffect(() => {
    // An adult's screen, which may be running the class, is only offered them.
    const isAdults =
      !byCard && /^#\/(club|class|pupil|cards|projector|tournament)\b/.test(location.hash);
    if (game && !isAdults) openOnce(game, `#/game/${game}`);
    else if (question && byCard && !question.answer) openOnce(question.id, "#/question");
  }, [game, question?.id]);

  const [isClosed, dismiss] = useClosedBoard(game);

  if (game && location.hash.startsWith(`#/game/${game}`)) return null;
  const [rival] = challengers;
  /** @param {string} text @param {import("preact").ComponentChildren[]} buttons */
  const call = (text, ...buttons) =>
    h(
      "div",
      { class: "toast club-call" },
      h("div", { class: "banner hint", role: "status" }, h("p", null, text), ...buttons),
    );
  if (rival) {
    const path = { id: rival.id };
    const accept = () =>
      api("POST /api/challenges/{id}/game", { path })
        .then(({ id }) => navigate(`#/game/${id}`))
        .then(readInbox)
        .catch(showError);
    const decline = () =>
      api("DELETE /api/challenges/{id}", { path }).then(readInbox).catch(showError);
    return call(
      t("together-asks", { name: rival.name }),
      h(Button, { icon: "swords", label: t("together-accept"), kind: "primary", onClick: accept }),
      h(Button, {
        icon: "close",
        label: t("together-decline"),
        kind: "quiet round",
        onClick: decline,
      }),
    );
  }
  // Elsewhere it would cover a board.
  if (!/^(#\/?)?$/.test(location.hash)) return null;
  const go = { icon: "forward", label: t("together-go"), kind: "primary" };
  if (isClosed && !game) {
    const seen = { icon: "check", label: t("together-seen"), onClick: dismiss };
    return call(t("together-closed"), h(Button, seen));
  }
  if (question && byCard)
    return call(t("question-waits"), h(Button, { ...go, href: "#/question" }));
  return game ? call(t("together-game-waits"), h(Button, { ...go, href: `#/game/${game}` })) : null;
}
