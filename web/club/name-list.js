import { Failure } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { api } from "../transport/api.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { useDraft } from "./draft.js";
import { Field, Form } from "./parts.js";

/**
 * A list to paste, with the names that are read in it shown before anyone is enrolled.
 * @param {{id: string, label: string, enrol: (names: string[]) => Promise<unknown>, children?: import("preact").ComponentChildren}} props
 */
export function NameList({ id, label, enrol, children }) {
  const [{ text }, amend] = useDraft(`names ${id}`, { text: "" });
  /** @param {AbortSignal} [signal] */
  const read = async (signal) =>
    text.trim() ? api("POST /api/names", { body: { text }, signal }) : [];
  const { data = [], error } = useLoad(read, [text]);
  async function send() {
    if (error) return;
    await enrol(await read());
    amend({ text: "" });
  }
  return h(
    Form,
    { icon: "plus", label, send },
    children,
    h(Field, {
      tag: "textarea",
      label: t("club-names"),
      value: text,
      onValue: (text) => amend({ text }),
      rows: 6,
      autocorrect: false,
      spellcheck: false,
    }),
    h(
      "p",
      { class: "soft", role: "status" },
      data.length > 0 ? t("club-pupils", { count: data.length }) : t("club-names-detail"),
    ),
    !!error && h(Failure, { error }),
    h(
      "ul",
      { class: "row club-names" },
      data.map((name) => h("li", { class: "badge" }, h("bdi", null, name))),
    ),
  );
}
