// A recorded game in brief: in a file's list, among the kept games, and as a page's title.

import { Icon } from "../art/icon.js";
import { Thumbnail } from "../board/thumbnail.js";
import { useSettings } from "../shell/settings.js";
import { h } from "../vendor/preact/index.js";
import { capitalised, say, t } from "../words/words.js";

/** @typedef {import("../wire.js").RecordSummary} Summary */

/** @param {Summary} summary @param {import("../wire.js").Side} side */
export function playerName({ players }, side) {
  return players[side] || capitalised(t(`name-${side}`));
}

/** @param {Summary} summary */
export function recordTitle(summary) {
  const { name, players, event } = summary;
  if (name) return name;
  if (event && !players.silver && !players.bronze) return event;
  const isGame = players.silver || players.bronze || summary.fault || summary.result !== "*";
  if (!isGame) return t("study-board");
  const [silver, bronze] = [playerName(summary, "silver"), playerName(summary, "bronze")];
  return t("games-versus", { silver, bronze });
}

/** As books print it, or empty when unknown. @param {Summary} summary */
export function resultText({ result }) {
  return result === "*" ? "" : result.replaceAll("1/2", "½").replace("-", "–");
}

/** A PGN date in the reader's language, as far as it is known. @param {string} date */
export function dateText(date) {
  const [, year, month, day] = /^(\d{4})\.(\d\d|\?\?)\.(\d\d|\?\?)$/.exec(date) ?? [];
  const when = new Date(`${year}-${month}-${day}`);
  if (Number.isNaN(when.getTime()) || when.getUTCDate() !== Number(day)) return year ?? date;
  const { lang } = document.documentElement;
  return when.toLocaleDateString(lang, { dateStyle: "long", timeZone: "UTC" });
}

/** Where a game is broken, then why. @param {import("../wire.js").RecordFault} fault */
export function faultPhrases({ line, turn, text, explanation }) {
  /** @type {import("../words/words.js").Phrase} */
  const place = turn
    ? { id: "files-fault-move", args: { line: String(line), turn, text } }
    : { id: "files-fault-line", args: { line: String(line) } };
  return [place, ...explanation.phrases];
}

/** @param {{summary: Summary, href: string, number?: number}} props */
export function RecordLink({ summary, href, number }) {
  const { fen, fault, event, date, plies, opening } = summary;
  const { lang } = useSettings();
  const title = recordTitle(summary);
  /** @param {unknown[]} parts */
  const joined = (...parts) => parts.filter(Boolean).join(" · ");
  return h(
    "a",
    { class: "game-link record-link", href },
    fen ? h(Thumbnail, { fen }) : h("span", { class: "thumbnail" }),
    h(
      "span",
      { class: "game-link-words" },
      h("strong", null, title),
      fault
        ? h(
            "span",
            { class: "record-fault" },
            h(Icon, { name: "warning" }),
            ` ${faultPhrases(fault).map(say).join(" ")}`,
          )
        : h(
            "span",
            null,
            joined(resultText(summary), t("files-moves", { count: Math.ceil(plies / 2) })),
          ),
      opening && h("small", null, `${opening.eco} ${opening[lang]}`),
      h(
        "small",
        { class: "soft" },
        joined(number && t("files-number", { number }), event !== title && event, dateText(date)),
      ),
    ),
  );
}
