// Cards that were just made, to show or print. Only this tab has their codes.

import { navigate } from "../shell/router.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Heading, nameOf } from "./parts.js";

/** @typedef {import("../wire.js").Card} Card */

const KEPT = "anneau-cards";
/** Long enough to find a printer, and gone before another class sits at this computer. */
const KEPT_MS = 60 * 60 * 1000;

/** @param {Card[]} cards @param {string} back */
export function showCards(cards, back) {
  sessionStorage.setItem(KEPT, JSON.stringify({ cards, back, until: Date.now() + KEPT_MS }));
  navigate("#/cards");
}

export function forgetCards() {
  sessionStorage.removeItem(KEPT);
}

export function Page() {
  /** @type {{cards?: Card[], back?: string, until?: number}} */
  const {
    cards = [],
    back = "#/club",
    until = 0,
  } = JSON.parse(sessionStorage.getItem(KEPT) ?? "{}");
  const shown = until > Date.now() ? cards : [];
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
