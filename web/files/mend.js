// A text with a fault, open at that line, with the reason beside it.

import { Icon } from "../art/icon.js";
import { Thumbnail } from "../board/thumbnail.js";
import { inTab } from "../shell/belongings.js";
import { Failure } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { Button } from "../ui/button.js";
import { h, useId, useLayoutEffect, useRef, useState } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";
import { readFile } from "./anywhere.js";
import { askFile } from "./source.js";
import { faultPhrases } from "./summary.js";
import { FileTrouble } from "./trouble.js";

/** A keyboard that corrects words would spoil moves. */
export const SHEET_FIELD = {
  autocapitalize: "none",
  autocomplete: "off",
  autocorrect: false,
  spellcheck: false,
};

/** @param {{id: string, game: number}} props */
export function Mender({ id, game }) {
  const { data, error, reload } = useLoad(
    (signal) => askFile(id, { game, text: true }, signal),
    [],
  );
  if (error) return h(FileTrouble, { error, retry: reload });
  if (!data?.game) return h("div", { class: "page" });
  return h(Editor, { file: data, game, summary: data.game.summary });
}

/**
 * @param {{file: import("../wire.js").FileView, game: number,
 *   summary: import("../wire.js").RecordSummary}} props
 */
function Editor({ file, game, summary: { fault, fen } }) {
  const name = `mend-${file.id}`;
  const [text, setText] = useState(String(inTab.get(name) ?? file.text ?? ""));
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const reason = useId();
  const lines = text.split("\n");

  useLayoutEffect(() => {
    const box = field.current;
    if (!box || !fault) return;
    const line = lines[fault.line - 1] ?? "";
    const start = lines.slice(0, fault.line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    const after = fault.turn ? line.indexOf(String(Number.parseInt(fault.turn, 10))) : 0;
    const at = line.indexOf(fault.text, after);
    box.setSelectionRange(start + Math.max(at, 0), start + (at < 0 ? 0 : at + fault.text.length));
    box.focus({ preventScroll: true });
    box.parentElement?.querySelector(".faulty")?.scrollIntoView({ block: "center" });
  }, []);

  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    inTab.set("sheet", text);
    readFile(new Blob([text]), setError);
  };
  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  const onInput = ({ currentTarget: { value } }) => {
    setText(value);
    inTab.set(name, value);
  };
  return h(
    "form",
    { class: "page files-mend", onSubmit },
    h("h1", null, t("files-mend")),
    !!error && h(Failure, { error }),
    fault &&
      h(
        "div",
        { class: "card files-reason", role: "alert", id: reason },
        fen ? h(Thumbnail, { fen }) : h(Icon, { name: "warning" }),
        h("p", null, faultPhrases(fault).map(say).join(" ")),
      ),
    h(
      "div",
      { class: "files-lines" },
      // The same lines, unseen under the field, carry the numbers and the mark.
      h(
        "div",
        { "aria-hidden": true },
        lines.map((line, at) => h("div", { class: at + 1 === fault?.line ? "faulty" : "" }, line)),
      ),
      h("textarea", {
        ...SHEET_FIELD,
        ref: field,
        value: text,
        required: true,
        "aria-label": t("files-mend-text"),
        "aria-describedby": fault ? reason : undefined,
        onInput,
      }),
    ),
    h(
      "div",
      { class: "row" },
      h(Button, { icon: "book", label: t("files-read"), kind: "primary", type: "submit" }),
      fen &&
        h(Button, {
          icon: "board",
          label: t("files-mend-board"),
          href: `#/view/file/${file.id}/${game}`,
        }),
      file.total > 1 &&
        h(Button, { icon: "list", label: t("viewer-list"), href: `#/open/${file.id}` }),
    ),
  );
}
