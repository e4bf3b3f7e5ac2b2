// A new player's first minute: her name, the owl's voice, and whether she can play.

import { stopHref } from "../journey/stop.js";
import { errorText, showError } from "../shell/errors.js";
import { usePlace } from "../shell/place.js";
import { navigate } from "../shell/router.js";
import { openSession, saveProfileSettings, useSession } from "../shell/session.js";
import { useCanSpeak } from "../sound/speech.js";
import { Tale } from "../story/tale.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h, useId, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @typedef {{onDone: () => void}} StepProps */

export function Page() {
  const { profile } = useSession();
  const canSpeak = useCanSpeak();
  const [answered, setAnswered] = usePlace("after");
  if (!answered && !profile.name) return h(Name, { onDone: () => setAnswered("name") });
  if (answered !== "voice" && canSpeak) return h(Voice, { onDone: () => setAnswered("voice") });
  return h(Experience, null);
}

/** @param {{ask: string, note?: import("preact").ComponentChildren, children?: import("preact").ComponentChildren}} props */
function Question({ ask, note, children }) {
  const { name } = useSession().profile;
  const title = name ? t("welcome-named", { name }) : t("welcome-title");
  return h(Tale, { title, scene: "shire", phrases: [{ id: ask }], note }, children);
}

/** A screen reader then reads the new question, whose buttons have replaced the last one's. */
function startAtTheTop() {
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** She may leave it empty. @param {StepProps} props */
function Name({ onDone }) {
  const { id } = useSession().profile;
  const [fault, setFault] = useState("");
  const faultId = useId();

  /** @param {SubmitEvent} event */
  async function onSubmit(event) {
    event.preventDefault();
    const name = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name"));
    try {
      if (name.trim()) {
        await api("PATCH /api/profiles/{id}", { path: { id }, body: { name } });
        await openSession({ profile: id });
      }
      onDone();
      startAtTheTop();
    } catch (error) {
      setFault(errorText(error));
    }
  }

  const field = h(
    "div",
    { class: "field" },
    h("input", {
      name: "name",
      autocomplete: "off",
      autocapitalize: "words",
      autocorrect: false,
      spellcheck: false,
      placeholder: t("welcome-name-field"),
      "aria-label": t("welcome-name-field"),
      "aria-invalid": !!fault,
      "aria-describedby": faultId,
    }),
    h("p", { id: faultId, role: "alert" }, fault),
  );
  const next = { icon: "forward", label: t("welcome-next"), kind: "primary large", type: "submit" };
  return h(
    "form",
    { onSubmit },
    h(Question, { ask: "welcome-name", note: field }, h(Button, next)),
  );
}

/** @param {StepProps} props */
function Voice({ onDone }) {
  /** @param {boolean} speech */
  const choose = (speech) => () =>
    saveProfileSettings({ speech }).then(onDone).then(startAtTheTop, showError);
  return h(
    Question,
    { ask: "welcome-voice" },
    h(Button, {
      icon: "speak",
      label: t("welcome-voice-yes"),
      kind: "primary large",
      onClick: choose(true),
    }),
    h(Button, {
      icon: "book",
      label: t("welcome-voice-no"),
      kind: "large",
      onClick: choose(false),
    }),
  );
}

function Experience() {
  const { id } = useSession().profile;
  const begin = () =>
    api("POST /api/profiles/{id}/journey/start", { path: { id } }).then(
      ({ stop }) => navigate(stopHref(stop), { replace: true }),
      showError,
    );
  return h(
    Question,
    { ask: "welcome-played" },
    h(Button, {
      icon: "pawn",
      label: t("welcome-beginner"),
      kind: "primary large",
      onClick: begin,
    }),
    h(Button, {
      icon: "crown",
      label: t("welcome-player"),
      kind: "large",
      href: "#/test/placement",
    }),
  );
}
