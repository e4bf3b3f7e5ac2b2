// A class's pupils and cards, its name and teacher, and the end of its year.

import { OpenCopy } from "../players/transfer.js";
import { showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { navigate } from "../shell/router.js";
import { openSession, useSession } from "../shell/session.js";
import { api, download, standalone } from "../transport/api.js";
import { NAME_CHARS } from "../transport/limits.js";
import { Button } from "../ui/button.js";
import { h, useState } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";
import { showCards } from "./cards.js";
import { NameList } from "./name-list.js";
import { Careful, Field, Form, nameOf } from "./parts.js";

/** @param {import("./class-page.js").TabProps} props */
export function Manage({ id, group, reload }) {
  const [path, back] = [{ id }, `#/class/${id}`];
  /** @param {string[]} pupils */
  async function enrol(pupils) {
    const added = await api("PATCH /api/classes/{id}", { path, body: { pupils } });
    await openSession();
    if (standalone || pupils.length === 0) navigate(back);
    else showCards(added.pupils, back);
  }
  async function newCards() {
    const cards = await api("POST /api/classes/{id}/cards", { path });
    await openSession();
    showCards(cards, back);
  }
  const all = { icon: "qr", label: t("class-all-cards") };
  return h(
    "div",
    { class: "club-columns" },
    h(
      "section",
      { class: "card stack" },
      h("h2", null, t("class-manage")),
      h(
        "ul",
        { class: "row" },
        group.pupils.map((pupil) =>
          h(
            "li",
            null,
            h(Button, {
              icon: pupil.hasCard ? "key" : "player",
              label: nameOf(pupil),
              href: `#/pupil/${pupil.id}`,
            }),
          ),
        ),
      ),
      !standalone &&
        h(
          "div",
          { class: "row" },
          group.pupils.some(({ hasCard }) => hasCard)
            ? h(Careful, { ...all, text: t("class-all-cards-text"), act: newCards })
            : h(Button, { ...all, kind: "primary", onClick: () => newCards().catch(showError) }),
        ),
      h("hr", null),
      h(NameList, { id, label: t("class-add"), enrol }),
    ),
    group.name && h(Settings, { id, name: group.name, reload }),
  );
}

/** @param {{id: string, name: string, reload: () => void}} props */
function Settings({ id, name: before, reload }) {
  const { host } = useSession();
  const { data } = useLoad((signal) => api("GET /api/classes", { signal }), []);
  const [name, setName] = useState(before);
  const [teacher, setTeacher] = useState(/** @type {string | undefined} */ (undefined));
  const [news, setNews] = useState(/** @type {import("../words/words.js").Phrase | null} */ (null));
  /** @param {typeof news} phrase */
  function tell(phrase) {
    setNews(phrase);
    reload();
  }
  const path = { id };
  const send = () => api("PATCH /api/classes/{id}", { path, body: { name, teacher } }).then(reload);
  const erase = () =>
    api("DELETE /api/classes/{id}", { path }).then(() => navigate("#/club", { replace: true }));
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("class-itself")),
    h(
      Form,
      { icon: "check", label: t("club-save"), send },
      h(Field, {
        label: t("club-class-name"),
        value: name,
        onValue: setName,
        required: true,
        maxLength: NAME_CHARS,
      }),
      host &&
        !!data?.teachers.length &&
        h(
          Field,
          {
            tag: "select",
            label: t("class-teacher"),
            value: teacher ?? data.classes.find((one) => one.id === id)?.teacher ?? "",
            onValue: setTeacher,
          },
          h("option", { value: "" }, t("class-host-alone")),
          data.teachers.map((one) => h("option", { value: one.id }, one.name)),
        ),
    ),
    h("hr", null),
    h("p", { class: "soft" }, t("class-export-detail")),
    h(
      "div",
      { class: "row" },
      h(Button, {
        icon: "download",
        label: t("class-export"),
        onClick: () => download("GET /api/classes/{id}/export", { path }).catch(showError),
      }),
      h(OpenCopy, { tell, group: id }),
      h(Careful, {
        icon: "trash",
        label: t("class-erase"),
        text: t("class-erase-text", { name: before }),
        act: erase,
      }),
    ),
    h("p", { role: "status" }, news && say(news)),
  );
}
