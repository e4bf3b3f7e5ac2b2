import { useLoad } from "../shell/load.js";
import { navigate } from "../shell/router.js";
import { api } from "../transport/api.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { useDraft, useGivenPosition } from "./draft.js";
import { Field, Form } from "./parts.js";
import { PositionField, USUAL_START } from "./position-field.js";

/** Choosing the position that goes to every screen. @param {import("./class-page.js").TabProps} props */
export function Ask({ id }) {
  const path = { id };
  const { data } = useLoad(
    (signal) => api("GET /api/classes/{id}/question", { path, signal }),
    [id],
  );
  const [{ fen, note }, amend] = useDraft(`question ${id}`, { fen: USUAL_START, note: "" });
  useGivenPosition((fen) => amend({ fen }));
  const send = () =>
    api("PUT /api/classes/{id}/question", { path, body: { fen, note } }).then(() =>
      navigate(`#/projector/${id}`),
    );
  return h(
    "section",
    { class: "card stack club-single" },
    h("p", null, t("ask-detail")),
    data &&
      h(
        "div",
        { class: "row" },
        h(Button, { icon: "eye", label: t("ask-open"), href: `#/projector/${id}` }),
      ),
    h(
      Form,
      { icon: "share", label: t("ask-send"), send },
      h(PositionField, { fen, from: { class: id, tab: "ask" }, onFen: (fen) => amend({ fen }) }),
      h(Field, {
        label: t("club-note"),
        value: note,
        onValue: (note) => amend({ note }),
        maxLength: 200,
      }),
    ),
  );
}
