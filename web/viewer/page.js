// A game to read, analyse and annotate: of a file, kept, played here, or given in the address.

import { listAddress } from "../files/list.js";
import { loadRecord } from "../files/source.js";
import { FileTrouble } from "../files/trouble.js";
import { useLoad } from "../shell/load.js";
import { usePlace } from "../shell/place.js";
import { Choices } from "../ui/fields.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { StudyBoard } from "./board.js";
import { BrokenGame } from "./parts.js";
import { useStudy } from "./study.js";
import { addressOn } from "./tools.js";

/**
 * @typedef {object} ViewerProps
 * @property {import("../wire.js").RecordView} record
 * @property {string[]} params
 * @property {string | null} letters those chosen, for a game that can be read two ways
 * @property {(letters: string) => void} chooseLetters
 * @property {import("./menu.js").Action[]} links
 */

/** @param {import("../shell/router.js").PageProps} props */
export function Page({ params, query }) {
  const [letters, chooseLetters] = usePlace("letters");
  const source = new URLSearchParams({ ...Object.fromEntries(query), ...(letters && { letters }) });
  const { data, error, reload } = useLoad(
    (signal) => loadRecord(params, source, signal),
    [letters],
  );
  if (error) return h(FileTrouble, { error, retry: reload });
  if (!data) return h("div", { class: "page" });
  const { record, file } = data;
  const { fault } = record.summary;
  const links = [
    ...(file?.mendable && (fault || record.doubts.length > 0)
      ? [
          {
            icon: "edit",
            key: "mend",
            label: t("files-mend"),
            href: `#/open/${file.id}/${params[2]}`,
          },
        ]
      : []),
    params[0] === "file" && file?.total !== 1
      ? { icon: "list", label: t("viewer-list"), href: listAddress(params[1]) }
      : { icon: "folder", label: t("files-another"), href: "#/open" },
  ];
  if (fault && record.nodes.length === 0) return h(BrokenGame, { record, fault, links });
  return h(Viewer, { record, params, letters, chooseLetters, links });
}

/** @param {ViewerProps} props */
function Viewer({ record: first, params, letters, chooseLetters, links }) {
  const study = useStudy(first, params, (tree) => (first.summary.fault ? tree.last(0) : 0));
  const { readings, summary } = study.record;
  const options = readings.map((value) => ({
    value,
    label: t("viewer-letters-choice", { letters: value, other: readings[1] }),
  }));
  const mend =
    summary.fault && study.at === study.tree.last(0) && links.find(({ icon }) => icon === "edit");
  const review = { icon: "chart", label: t("viewer-review"), href: addressOn(study, "review") };
  /** @type {import("./board.js").Layer} */
  const layer = {
    links: summary.plies > 0 && study.mayEdit ? [review, ...links] : links,
    menu:
      options.length > 0 &&
      h(Choices, { legend: t("viewer-letters"), value: letters, options, onChange: chooseLetters }),
    lead: mend || undefined,
  };
  if (options.length > 0 && !letters) {
    const doubt = { id: "pgn-two-readings", args: { other: readings[1] } };
    layer.saying = { phrases: [doubt, { id: "viewer-two-readings" }], tone: "hint" };
    layer.actions = options.map(({ value, label }) => ({
      label,
      onClick: () => chooseLetters(value),
    }));
  }
  return h(StudyBoard, { study, layer });
}
