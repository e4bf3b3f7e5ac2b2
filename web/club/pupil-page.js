// One pupil, guest or teacher: her wrong answers, her card and devices, and her place.

import { showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { navigate } from "../shell/router.js";
import { openSession } from "../shell/session.js";
import { api, download, standalone } from "../transport/api.js";
import { NAME_CHARS } from "../transport/limits.js";
import { Button } from "../ui/button.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { showCards } from "./cards.js";
import { Careful, dayOf, Field, Form, Heading, nameOf, Tries, Waiting } from "./parts.js";

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [id] }) {
  const path = { id };
  const { data, error, reload } = useLoad(
    (signal) =>
      Promise.all([
        api("GET /api/pupils/{id}", { path, signal }),
        api("GET /api/classes", { signal }),
      ]),
    [id],
  );
  if (!data) return h(Waiting, { error, reload });
  const [pupil, club] = data;
  const back = club.classes.some((one) => one.id === pupil.class)
    ? `#/class/${pupil.class}`
    : "#/club";
  const others = club.teachers.some((one) => one.id === id)
    ? []
    : club.classes.filter((one) => one.id !== pupil.class);
  async function erase() {
    await api("DELETE /api/profiles/{id}", { path });
    await openSession();
    navigate(back, { replace: true });
  }
  return h(
    "div",
    { class: "page club" },
    h(Heading, { title: nameOf(pupil), back, backLabel: t("club-back") }),
    h(
      "section",
      { class: "card stack" },
      h("h2", null, t("pupil-wrong-answers")),
      pupil.wrongAnswers.length > 0
        ? h(Tries, { tries: pupil.wrongAnswers })
        : h("p", { class: "soft" }, t("pupil-no-wrong-answer")),
    ),
    h(
      "div",
      { class: "club-columns" },
      !standalone && h(CardAndDevices, { id, pupil, reload }),
      h(
        "section",
        { class: "card stack" },
        h("h2", null, t("pupil-place")),
        h(Rename, { id, name: pupil.name, reload }),
        others.length > 0 && h(Move, { key: pupil.class, id, others, reload }),
        h(
          "div",
          { class: "row" },
          h(Button, {
            icon: "download",
            label: t("pupil-export"),
            onClick: () => download("GET /api/profiles/{id}/export", { path }).catch(showError),
          }),
          h(Careful, {
            icon: "trash",
            label: t("pupil-erase"),
            text: t("pupil-erase-text", { name: nameOf(pupil) }),
            act: erase,
          }),
        ),
      ),
    ),
  );
}

/** @param {{id: string, pupil: import("../wire.js").PupilReport, reload: () => void}} props */
function CardAndDevices({ id, pupil: { hasCard, devices }, reload }) {
  async function newCard() {
    const card = await api("POST /api/pupils/{id}/card", { path: { id } });
    await openSession();
    showCards([card], `#/pupil/${id}`);
  }
  /** @param {string} device */
  const signOut = (device) =>
    api("DELETE /api/pupils/{id}/devices/{device}", { path: { id, device } }).then(
      reload,
      showError,
    );
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("pupil-card")),
    h("p", { class: "soft" }, t("pupil-card-detail")),
    h(
      "ul",
      { class: "stack" },
      devices.map((device) =>
        h(
          "li",
          { class: "panel row club-apart", key: device.id },
          t("pupil-device", {
            kind: device.label || t("pupil-some-device"),
            day: dayOf(device.seenAt),
          }),
          h(Button, {
            icon: "lock",
            label: t("pupil-sign-out"),
            onClick: () => signOut(device.id),
          }),
        ),
      ),
    ),
    h(
      "div",
      { class: "row" },
      hasCard
        ? h(Careful, {
            icon: "qr",
            label: t("pupil-new-card"),
            text: t("pupil-new-card-text"),
            act: newCard,
          })
        : h(Button, {
            icon: "qr",
            label: t("pupil-make-card"),
            kind: "primary",
            onClick: () => newCard().catch(showError),
          }),
    ),
  );
}

/** @param {{id: string, name: string, reload: () => void}} props */
function Rename({ id, name: before, reload }) {
  const [name, setName] = useState(before);
  async function send() {
    await api("PATCH /api/profiles/{id}", { path: { id }, body: { name, distinctName: true } });
    await openSession();
    reload();
  }
  return h(
    Form,
    { icon: "check", label: t("club-save"), send },
    h(Field, { label: t("class-name"), value: name, onValue: setName, maxLength: NAME_CHARS }),
  );
}

/** @param {{id: string, others: import("../wire.js").ClassView[], reload: () => void}} props */
function Move({ id, others, reload }) {
  const [to, setTo] = useState(others[0].id);
  async function send() {
    await api("PUT /api/pupils/{id}/class", { path: { id }, body: { class: to } });
    await openSession();
    reload();
  }
  return h(
    Form,
    { icon: "forward", label: t("pupil-move"), send },
    h(
      Field,
      { tag: "select", label: t("pupil-move-to"), value: to, onValue: setTo },
      others.map((one) => h("option", { value: one.id }, one.name || t("club-family"))),
    ),
  );
}
