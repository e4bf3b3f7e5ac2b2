// What a board alone does not show: the turn, the castlings, an en passant, the move's number.

import { Figurine } from "../art/figurine.js";
import { SIDES } from "../game/players.js";
import { usePlace } from "../shell/place.js";
import { useSession } from "../shell/session.js";
import { Button } from "../ui/button.js";
import { CopyField } from "../ui/copy-field.js";
import { Choices, Switch } from "../ui/fields.js";
import { h } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { fieldsOf, withFields } from "./draft.js";

/** @type {Record<string, string>} */
const CASTLINGS = { K: "silver-short", Q: "silver-long", k: "bronze-short", q: "bronze-long" };
const LAST_MOVE_NUMBER = 9999;

/**
 * @param {{fen: string, verdict: import("../wire.js").PositionVerdict, set: string,
 *   onChange: (fen: string) => void}} props
 */
export function Details({ fen, verdict, set, onChange }) {
  const { teaches } = useSession();
  const [[group], [tab]] = [usePlace("class"), usePlace("tab")];
  const teaching = group ? `#/class/${encodeURIComponent(group)}` : "#/club";
  const { turn, castling, passed, number } = fieldsOf(fen);
  /** @param {Partial<import("./draft.js").Fields>} fields */
  const change = (fields) => onChange(withFields(fen, fields));
  /** @param {string} letter @param {boolean} allowed */
  const allow = (letter, allowed) => {
    const kept = Object.keys(CASTLINGS).filter((one) =>
      one === letter ? allowed : castling.includes(one),
    );
    change({ castling: kept.join("") || "-" });
  };
  const possible = verdict.castlings.filter((letter) => castling.includes(letter)).join("") || "-";
  return h(
    "div",
    { class: "stack editor-details" },
    h(Choices, {
      legend: t("editor-turn"),
      value: turn,
      options: SIDES.map((side) => ({
        value: side === "silver" ? "w" : "b",
        label: t(`editor-turn-${side}`),
        picture: h(Figurine, { piece: `${side}-king`, set }),
      })),
      onChange: (chosen) => change({ turn: chosen, passed: "-" }),
    }),
    verdict.enPassant.length > 0 &&
      h(Choices, {
        legend: t("editor-en-passant"),
        value: verdict.enPassant.includes(passed) ? passed : "-",
        options: [
          { value: "-", label: t("shell-no") },
          ...verdict.enPassant.map((square) => ({
            value: square,
            label: t("editor-en-passant-on", { square: { square } }),
          })),
        ],
        onChange: (chosen) => change({ passed: chosen }),
      }),
    h(
      "fieldset",
      null,
      h("legend", null, t("editor-castling")),
      h(
        "small",
        { class: "soft" },
        t(`editor-castling-${verdict.castlings.length ? "why" : "none"}`),
      ),
      h(
        "div",
        { class: "editor-castlings" },
        verdict.castlings.map((letter) =>
          h(Switch, {
            key: letter,
            label: t(`editor-castling-${CASTLINGS[letter]}`),
            checked: castling.includes(letter),
            onChange: (allowed) => allow(letter, allowed),
          }),
        ),
      ),
    ),
    h(
      "label",
      { class: "row editor-number" },
      t("editor-move-number"),
      h("input", {
        type: "number",
        min: 1,
        max: LAST_MOVE_NUMBER,
        value: number,
        onChange: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => {
          const typed = Math.trunc(currentTarget.valueAsNumber) || 1;
          change({ number: String(Math.min(Math.max(typed, 1), LAST_MOVE_NUMBER)) });
        },
      }),
    ),
    h(CopyField, {
      label: t("editor-fen"),
      value: verdict.fen ?? withFields(fen, { castling: possible }),
    }),
    teaches &&
      verdict.fen &&
      !verdict.over &&
      h(Button, {
        icon: "players",
        label: t("club-for-class"),
        href: `${teaching}?${new URLSearchParams({ ...(tab && { tab }), fen: verdict.fen })}`,
      }),
    h("small", { class: "soft" }, t("editor-keys")),
  );
}
