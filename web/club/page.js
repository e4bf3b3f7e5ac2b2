// An adult's way in: the family and the classes, and for the host, teachers and guests.

import { Icon } from "../art/icon.js";
import { Sharing } from "../devices/sharing.js";
import { useLoad } from "../shell/load.js";
import { navigate } from "../shell/router.js";
import { useSession } from "../shell/session.js";
import { api, standalone } from "../transport/api.js";
import { NAME_CHARS } from "../transport/limits.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { showCards } from "./cards.js";
import { useDraft } from "./draft.js";
import { NameList } from "./name-list.js";
import { dayOf, Field, Form, nameOf, Waiting } from "./parts.js";

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ query }) {
  const { host } = useSession();
  const { data, error, reload } = useLoad((signal) => api("GET /api/classes", { signal }), []);
  if (!data) return h(Waiting, { error, reload });
  // A position from the editor is on its way to one of the classes.
  const fen = query.get("fen");
  const carried = fen ? `?${new URLSearchParams({ tab: "homework", fen })}` : "";
  const serves = host && !standalone;
  return h(
    "div",
    { class: "page club" },
    h("h1", null, t("club-title")),
    h(
      "ul",
      { class: "grid" },
      data.classes.map(({ id, name, size }) =>
        h(
          "li",
          null,
          h(
            "a",
            { class: "tile", href: `#/class/${id}${carried}` },
            h(Icon, { name: name ? "players" : "home" }),
            h("bdi", null, name || t("club-family")),
            h(
              "small",
              { class: "soft" },
              t(name ? "club-pupils" : "club-players", { count: size }),
            ),
          ),
        ),
      ),
    ),
    h(
      "div",
      { class: "club-columns" },
      h(NewClass, null),
      serves && h("div", { class: "stack" }, h(Sharing, null), h(Teachers, data), h(Guests, data)),
    ),
  );
}

function NewClass() {
  const [{ name }, amend] = useDraft("class", { name: "" });
  /** @param {string[]} pupils */
  async function enrol(pupils) {
    const made = await api("POST /api/classes", { body: { name, pupils } });
    amend({ name: "" });
    if (standalone || pupils.length === 0) navigate(`#/class/${made.id}`);
    else showCards(made.pupils, `#/class/${made.id}`);
  }
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("club-new-class")),
    h(
      NameList,
      { id: "new", label: t("club-make-class"), enrol },
      h(Field, {
        label: t("club-class-name"),
        value: name,
        onValue: (name) => amend({ name }),
        required: true,
        maxLength: NAME_CHARS,
      }),
    ),
  );
}

/** @param {import("../wire.js").ClubView} props */
function Teachers({ teachers }) {
  const [name, setName] = useState("");
  const send = async () =>
    showCards([await api("POST /api/teachers", { body: { name } })], "#/club");
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("club-teachers")),
    h("p", { class: "soft" }, t("club-teachers-detail")),
    h(People, { people: teachers }),
    h(
      Form,
      { icon: "plus", label: t("club-name-teacher"), send },
      h(Field, {
        label: t("club-teacher-name"),
        value: name,
        onValue: setName,
        required: true,
        maxLength: NAME_CHARS,
      }),
    ),
  );
}

/** @param {import("../wire.js").ClubView} props */
function Guests({ guests }) {
  return (
    guests.length > 0 &&
    h(
      "section",
      { class: "card stack" },
      h("h2", null, t("club-guests")),
      h("p", { class: "soft" }, t("club-guests-detail")),
      h(People, { people: guests }),
    )
  );
}

/** @param {{people: {id: string, name: string, cameAt?: number}[]}} props */
function People({ people }) {
  return h(
    "ul",
    { class: "row" },
    people.map((one) =>
      h(
        "li",
        null,
        h(
          "a",
          { class: "button", href: `#/pupil/${one.id}` },
          h("bdi", null, nameOf(one)),
          one.cameAt && h("small", null, dayOf(one.cameAt)),
        ),
      ),
    ),
  );
}
