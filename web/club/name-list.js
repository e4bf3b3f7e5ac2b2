import { Failure } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { api } from "../transport/api.js";
import { h, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Field, Form } from "./parts.js";

/**
 * A list to paste, with the names that are read in it shown before anyone is enrolled.
 * @param {{label: string, enrol: (names: string[]) => Promise<unknown>, children?: import("preact").ComponentChildren}} props
 */
export function NameList({ label, enrol, children }) {
  const [text, setText] = useState("");
  /** @param {AbortSignal} [signal] */
  const read = async (signal) =>
    text.trim() ? api("POST /api/names", { body: { text }, signal }) : [];
  const { data = [], error } = useLoad(read, [text]);
  return h(
    Form,
    { icon: "plus", label, send: async () => error || enrol(await read()) },
    children,
    h(Field, {
      tag: "textarea",
      label: t("club-names"),
      value: text,
      onValue: setText,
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
