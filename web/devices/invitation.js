// An invitation in its three forms: a picture to scan, a code to type and a link to send.

import { Icon } from "../art/icon.js";
import { Button } from "../ui/button.js";
import { CopyField } from "../ui/copy-field.js";
import { Choices } from "../ui/fields.js";
import { h, useEffect, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @typedef {import("../wire.js").Invitation & {expiresAt: number}} Made */

const TICK_MS = 1000;
const HOME_NETWORK = /^http:\/\/(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+:/;

/** @param {{invitation: Made, renew: () => void}} props */
export function Invitation({ invitation, renew }) {
  const { links } = invitation;
  const [chosen, choose] = useState("");
  const { address, link, qr } = links.find((one) => one.address === chosen) ?? links[0];
  /** @param {string} icon @param {string} name @param {import("preact").ComponentChildren[]} children */
  const way = (icon, name, ...children) =>
    h(
      "section",
      { class: `card stack invite-${name}` },
      h("h2", null, h(Icon, { name: icon }), t(`invite-${name}`)),
      ...children,
    );
  return [
    h(
      "div",
      { class: "invite-ways" },
      way(
        "qr",
        "scan",
        h(
          "svg",
          {
            class: "qr",
            viewBox: `0 0 ${qr.size} ${qr.size}`,
            role: "img",
            "aria-label": t("invite-qr"),
          },
          h("path", { d: qr.path }),
        ),
        h("small", { class: "soft" }, t("invite-scan-detail")),
      ),
      way(
        "keyboard",
        "type",
        h(
          "p",
          null,
          t("invite-type-address"),
          h("strong", { class: "invite-address" }, typed(address)),
        ),
        h(Code, { invitation, renew }),
      ),
      way("link", "send", h(CopyField, { label: t("invite-link"), value: link })),
    ),
    HOME_NETWORK.test(address) && h("p", { class: "soft" }, t("invite-same-network")),
    links.length > 1 &&
      h(Choices, {
        legend: t("invite-address"),
        value: address,
        options: links.map((one) => ({ value: one.address, label: typed(one.address) })),
        onChange: choose,
      }),
  ];
}

/** An address as short as a browser takes it. @param {string} address */
function typed(address) {
  return address.replace(/^http:\/\//, "");
}

/** @param {{invitation: Made, renew: () => void}} props */
function Code({ invitation: { code, expiresAt }, renew }) {
  const [, tick] = useState(0);
  const count = Math.ceil((expiresAt - Date.now()) / 60_000);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  if (count <= 0) {
    return [
      h("p", { role: "status" }, t("invite-code-expired")),
      h(Button, { icon: "retry", label: t("invite-new-code"), kind: "primary", onClick: renew }),
    ];
  }
  return [
    h(
      "p",
      null,
      t("invite-type-code"),
      h(
        "strong",
        { class: "invite-code", translate: false },
        [...code].map((letter) => h("span", null, letter)),
      ),
    ),
    h("small", { class: "soft" }, t("invite-code-lasts", { count })),
  ];
}
