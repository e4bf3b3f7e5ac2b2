// Opening a player with her card: `#/card` to type its code, `#/card/SECRET` from its QR code.

import { navigate } from "../shell/router.js";
import { openSession, useSession } from "../shell/session.js";
import { h, useLayoutEffect, useRef, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { forgetCards } from "./cards.js";
import { Field, Form } from "./parts.js";

const KINDS = /iPad|iPhone|Android|CrOS|Windows|Macintosh|Linux(?!; Android)/;
/** @type {Record<string, string>} */
const PLAIN_NAMES = { CrOS: "Chromebook", Macintosh: "Mac" };

/** Only its kind, for the adult's list of devices. */
function deviceLabel() {
  const kind = KINDS.exec(navigator.userAgent)?.[0] ?? "";
  // An iPad says that it is a Mac.
  return kind === "Macintosh" && navigator.maxTouchPoints > 1
    ? "iPad"
    : (PLAIN_NAMES[kind] ?? kind);
}

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [scanned] }) {
  const { teaches } = useSession();
  const [typed, setTyped] = useState("");
  const place = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // The secret must not stay in the address bar of a shared computer.
    if (scanned) history.replaceState(null, "", "#/card");
    // An adult who only tries a card would sign her own device out.
    if (scanned && !teaches)
      place.current
        ?.querySelector("form")
        ?.dispatchEvent(new Event("submit", { cancelable: true }));
  }, []);
  async function send() {
    await openSession({ card: typed || scanned, device: deviceLabel() });
    forgetCards();
    navigate("#/", { replace: true });
  }
  return h(
    "div",
    { class: "page narrow club" },
    h("h1", null, t("card-title")),
    teaches && h("p", { class: "banner hint" }, t("card-replaces-adult")),
    h(
      "section",
      { class: "card", ref: place },
      h(
        Form,
        { icon: "key", label: t("card-open"), send },
        h(Field, {
          label: t("card-code"),
          class: "club-code",
          value: typed,
          onValue: setTyped,
          required: !scanned,
          placeholder: "···-···-···",
          autocapitalize: "characters",
          autocomplete: "off",
          autocorrect: false,
          spellcheck: false,
          enterkeyhint: "go",
        }),
      ),
    ),
  );
}
