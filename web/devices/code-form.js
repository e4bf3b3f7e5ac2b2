// The field for an invitation's short code, and a guest's welcome on the home page.

import { navigate } from "../shell/router.js";
import { CARD_LENGTHS, CODE_LENGTH, CODE_LETTERS } from "../transport/limits.js";
import { Button } from "../ui/button.js";
import { h, useId, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** A whole link, pasted in, works too. @param {{code?: string}} props */
export function CodeForm({ code: before = "" }) {
  const [text, setText] = useState(before);
  const [slip, setSlip] = useState("");
  const id = useId();

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    const secret = /#\/join\/(\w+)/.exec(text)?.[1];
    const code = text.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
    // A slip that shows is not sent, since wrong guesses are rationed.
    const isMistyped = [...code].some((letter) => !CODE_LETTERS.includes(letter));
    if (!secret && isMistyped) setSlip("devices-code-letters");
    else if (!secret && CARD_LENGTHS.includes(code.length)) navigate(`#/card/${code}`);
    else if (!secret && code.length !== CODE_LENGTH) setSlip("devices-code-short");
    else if (location.hash === `#/join/${secret ?? code}`) location.reload();
    else navigate(`#/join/${secret ?? code}`);
  }

  return h(
    "form",
    { class: "code-form", onSubmit },
    h("label", { for: id }, t("devices-code")),
    h("input", {
      id,
      value: text,
      placeholder: "··· ···",
      autocapitalize: "characters",
      autocomplete: "off",
      autocorrect: false,
      spellcheck: false,
      enterkeyhint: "go",
      "aria-invalid": !!slip,
      "aria-describedby": `${id}-slip`,
      onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) => {
        setText(event.currentTarget.value);
        setSlip("");
      },
    }),
    h(Button, { icon: "forward", label: t("devices-join"), kind: "primary", type: "submit" }),
    h("p", { id: `${id}-slip`, "aria-live": "assertive" }, slip && t(slip)),
  );
}

/** A child who has typed the host's address must find where the code goes. */
export function GuestWelcome() {
  return h(
    "section",
    { class: "card stack guest-welcome" },
    h("h2", null, t("devices-guest-home")),
    h(CodeForm, null),
    h(Button, { icon: "key", label: t("home-card"), href: "#/card" }),
  );
}
