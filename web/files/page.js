// Opening a file or a text. With a file's id, its list of games; with a game's number too, its text.

import { Icon } from "../art/icon.js";
import { inTab } from "../shell/belongings.js";
import { Failure } from "../shell/errors.js";
import { Button } from "../ui/button.js";
import { h, useRef, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { readFile } from "./anywhere.js";
import { KeptGames } from "./kept.js";
import { FileList } from "./list.js";
import { Mender, SHEET_FIELD } from "./mend.js";
import { largestFile } from "./source.js";

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params: [id, game] }) {
  if (game) return h(Mender, { id, game: Number(game) });
  return id ? h(FileList, { id }) : h(Opener, null);
}

function Opener() {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [written, setWritten] = useState(inTab.get("sheet") ?? "");
  const [error, setError] = useState(/** @type {unknown} */ (null));
  /** @param {Blob} blob */
  const read = (blob) => {
    setError(null);
    readFile(blob, setError);
  };
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onChange = ({ currentTarget }) => {
    const [file] = currentTarget.files ?? [];
    if (file) read(file);
    // So that the same file, once mended, can be chosen again.
    currentTarget.value = "";
  };
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    read(new Blob([written]));
  };

  return h(
    "div",
    { class: "page" },
    h("div", { class: "stack" }, h("h1", null, t("files-title")), h("p", null, t("files-lead"))),
    !!error && h(Failure, { error }),
    h(
      "div",
      { class: "files-ways" },
      h(
        "div",
        { class: "card stack files-choose" },
        h(Icon, { name: "upload" }),
        h("input", { type: "file", hidden: true, ref: picker, onChange }),
        h(Button, {
          icon: "folder",
          label: t("files-choose"),
          kind: "primary large",
          onClick: () => picker.current?.click(),
        }),
        h("p", null, t("files-or-drop")),
        h("small", { class: "soft" }, t("files-limits", { most: largestFile() })),
      ),
      h(
        "form",
        { class: "card stack", onSubmit },
        h(
          "label",
          { class: "field" },
          t("files-text"),
          h("textarea", {
            rows: 5,
            required: true,
            value: written,
            placeholder: t("files-text-example"),
            ...SHEET_FIELD,
            onInput: (/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => {
              setWritten(event.currentTarget.value);
              inTab.set("sheet", event.currentTarget.value);
            },
          }),
        ),
        h(Button, { icon: "book", label: t("files-read"), type: "submit" }),
      ),
    ),
    h(
      "div",
      { class: "row" },
      h(Button, { icon: "board", label: t("editor-title"), href: "#/editor" }),
      h(Button, { icon: "search", label: t("study-board"), href: "#/view" }),
      h(Button, { icon: "compass", label: t("openings-title"), href: "#/openings" }),
      h(Button, { icon: "print", label: t("sheet-blank"), href: "#/sheet" }),
    ),
    h(KeptGames, null),
  );
}
