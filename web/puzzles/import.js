// Adds the puzzles of a Lichess file to everybody's.

import { Icon } from "../art/icon.js";
import { errorText } from "../shell/errors.js";
import { api } from "../transport/api.js";
import { PUZZLE_FILE_BYTES } from "../transport/limits.js";
import { Button } from "../ui/button.js";
import { h, useRef, useState } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";

export function Page() {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [{ busy, report, error }, setState] = useState(
    /** @type {{busy?: boolean, report?: import("../wire.js").PuzzleImport, error?: unknown}} */ ({}),
  );

  /** @param {{currentTarget: HTMLInputElement}} event */
  async function onChange({ currentTarget: field }) {
    const file = field.files?.[0];
    if (!file) return;
    setState({ busy: true });
    try {
      // Lichess's whole file is hundreds of megabytes, in no order, so its start is a fair sample.
      const body = file.slice(0, PUZZLE_FILE_BYTES);
      const query = { partial: file.size > body.size };
      setState({ report: await api("POST /api/puzzles/import", { query, body }) });
    } catch (error) {
      setState({ error });
    }
    field.value = "";
  }

  /** @param {string} tone @param {string} icon @param {string} text */
  const banner = (tone, icon, text) =>
    h("p", { class: `banner ${tone}` }, h(Icon, { name: icon }), text);
  return h(
    "div",
    { class: "page narrow" },
    h("h1", null, t("home-import")),
    h(
      "div",
      { class: "card stack" },
      h("p", null, t("import-how")),
      h("input", { ref: input, type: "file", hidden: true, onChange }),
      h(Button, {
        icon: "upload",
        label: t("import-choose"),
        kind: "primary large",
        disabled: busy,
        onClick: () => input.current?.click(),
      }),
      h(
        "div",
        { class: "stack", role: "status" },
        busy && banner("", "hourglass", t("import-busy")),
        !!error && banner("danger", "warning", errorText(error)),
        report && [
          banner(
            report.broken ? "hint" : "good",
            report.broken ? "warning" : "check",
            summary(report),
          ),
          report.faults.map(({ line, cause }) =>
            h(
              "p",
              null,
              t("import-fault", { line: `${line}`, cause: cause.phrases.map(say).join(" ") }),
            ),
          ),
        ],
      ),
    ),
  );
}

/** @param {import("../wire.js").PuzzleImport} report */
function summary({ taken, known, broken, partial }) {
  const counts = t("sheet-summary", { taken, known, broken });
  return partial ? `${counts} ${t("import-partial")}` : counts;
}
