// Cards that were just made, to show or print. Only this tab has their codes.

import { inTab } from "../shell/belongings.js";
import { useLoad } from "../shell/load.js";
import { navigate } from "../shell/router.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Heading, nameOf, Waiting } from "./parts.js";

/** @typedef {import("../wire.js").Card} Card */

const KEPT = "cards";
/** Long enough to find a printer, and gone before another class sits at this computer. */
const KEPT_MS = 60 * 60 * 1000;

/** @param {Card[]} cards @param {string} back */
export function showCards(cards, back) {
  const secrets = cards.map(({ card, secret }) => ({ card, secret }));
  inTab.set(KEPT, { secrets, back, until: Date.now() + KEPT_MS });
  navigate("#/cards");
}

export function forgetCards() {
  inTab.set(KEPT, null);
}

export function Page() {
  const { secrets = [], back = "#/club", until = 0 } = inTab.get(KEPT) ?? {};
  // Since they were made, a pupil may have been erased, a card replaced, or sharing turned on.
  const { data: shown, ...waiting } = useLoad(
    async (signal) => (until > Date.now() ? api("POST /api/cards", { body: secrets, signal }) : []),
    [],
  );
  if (!shown) return h(Waiting, waiting);
  return h(
    "div",
    { class: "page club" },
    h(
      Heading,
      { title: t("cards-title"), back, backLabel: t("club-back") },
      shown.length > 0 &&
        h(Button, {
          icon: "print",
          label: t("club-print"),
          kind: "primary",
          onClick: () => print(),
        }),
      h(Button, { icon: "forward", label: t("cards-done"), href: back }),
    ),
    h("p", { class: "banner hint screen-only" }, t(shown.length > 0 ? "cards-once" : "cards-none")),
    shown.some(({ qr }) => !qr) && h("p", { class: "banner screen-only" }, t("cards-not-shared")),
    h(
      "ul",
      { class: "grid club-cards" },
      shown.map((card) => h(PlayerCard, card)),
    ),
  );
}

/** @param {Card} props */
function PlayerCard({ name, card, address, qr }) {
  return h(
    "li",
    { class: "card club-card" },
    h("h2", null, h("img", { src: "art/logo.svg", alt: "" }), h("bdi", null, nameOf({ name }))),
    qr &&
      h(
        "svg",
        { viewBox: `0 0 ${qr.size} ${qr.size}`, role: "img", "aria-label": t("invite-qr") },
        h("path", { d: qr.path }),
      ),
    h(
      "div",
      null,
      h("small", null, t(address ? "cards-how" : "cards-how-code")),
      address && h("span", { class: "club-card-address" }, address.replace(/^http:\/\//, "")),
      h("strong", { class: "club-card-code", translate: false }, card),
    ),
  );
}
