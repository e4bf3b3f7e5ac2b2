// Writing on a game: a move's comment and glyphs, and the game's tags.

import { Failure } from "../shell/errors.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Choices } from "../ui/fields.js";
import { h, useEffect, useRef, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { moveText } from "./moves.js";

/**
 * @typedef {import("./study.js").Study} Study
 * @typedef {import("./study.js").Edit} Edit
 * @typedef {{study: Study, onClose: () => void, onError: (error: unknown) => void}} NoteProps
 * @typedef {{currentTarget: HTMLInputElement}} Typed
 */

const TYPING_PAUSE_MS = 400;
const LONGEST_COMMENT = 10_000;
/** Of the move, then of the position. @type {[number, string][]} */
const GLYPHS = [
  [3, "!!"],
  [1, "!"],
  [5, "!?"],
  [6, "?!"],
  [2, "?"],
  [4, "??"],
  [18, "+−"],
  [16, "±"],
  [14, "+="],
  [10, "="],
  [13, "∞"],
  [15, "=+"],
  [17, "∓"],
  [19, "−+"],
];
const TAGS = {
  ChapterName: "study-name",
  White: "sheet-silver",
  Black: "sheet-bronze",
  Event: "sheet-event",
  Site: "sheet-site",
  Date: "study-date",
  Round: "sheet-round",
};
const RESULTS = { "1-0": "1–0", "1/2-1/2": "½–½", "0-1": "0–1" };

/**
 * Saves what is typed at each pause, and at once when its field goes or the page is left. A failure
 * shows beside the text while that is still there.
 * @param {NoteProps} props
 */
function useTyping({ study, onError }) {
  const [errors, setErrors] = useState(/** @type {Record<string, unknown>} */ ({}));
  /** @param {unknown} error @param {string} field */
  const setError = (error, field) => setErrors((others) => ({ ...others, [field]: error }));
  const waiting = useRef({
    edits: /** @type {Map<string, () => Promise<void>>} */ (new Map()),
    timer: 0,
    onError: setError,
  });
  function flush() {
    const { edits, timer } = waiting.current;
    clearTimeout(timer);
    for (const [field, save] of edits)
      save().then(
        () => setError(null, field),
        (cause) => waiting.current.onError(cause, field),
      );
    edits.clear();
  }
  useEffect(() => {
    addEventListener("pagehide", flush);
    return () => {
      removeEventListener("pagehide", flush);
      waiting.current.onError = (cause) => onError(cause);
      flush();
    };
  }, []);
  return {
    /** @param {string} field */
    failureOf: (field) => !!errors[field] && h(Failure, { error: errors[field] }),
    flush,
    /** @param {string} field @param {Edit} edit @param {boolean} [mustBeWhole] it waits for `flush` */
    type(field, edit, mustBeWhole) {
      waiting.current.edits.set(field, study.draft(field, edit));
      clearTimeout(waiting.current.timer);
      if (!mustBeWhole) waiting.current.timer = setTimeout(flush, TYPING_PAUSE_MS);
    },
    /** @param {Edit} edit */
    choose(edit) {
      waiting.current.edits.set("choice", () => study.edit(edit));
      flush();
    },
  };
}

/** @param {NoteProps} props */
export function MoveNotes(props) {
  const {
    study: { tree, at },
    onClose,
  } = props;
  const { comment, glyphs } = tree.nodes[at];
  const [text, setText] = useState(comment);
  const { type, choose, failureOf } = useTyping(props);
  /** @param {[number, string]} glyph */
  const toggle = ([number, sign]) =>
    h(
      "button",
      {
        type: "button",
        title: t(`viewer-glyph-${number}`),
        "aria-label": `${sign} ${t(`viewer-glyph-${number}`)}`,
        "aria-pressed": glyphs.some((glyph) => glyph.number === number),
        onClick: () => choose({ kind: "glyph", number }),
      },
      sign,
    );
  return h(
    Dialog,
    { title: at ? moveText(tree, at, true) : t("viewer-first"), onClose },
    failureOf(`comment ${at}`) || failureOf("choice"),
    h(
      "label",
      { class: "field" },
      t("study-comment"),
      h("textarea", {
        rows: 4,
        autofocus: true,
        maxLength: LONGEST_COMMENT,
        value: text,
        onInput: (/** @type {Typed} */ { currentTarget: { value } }) => {
          setText(value);
          type(`comment ${at}`, { kind: "comment", text: value });
        },
      }),
    ),
    at > 0 &&
      h(
        "div",
        { class: "study-glyphs", role: "group", "aria-label": t("study-glyphs") },
        GLYPHS.map(toggle),
      ),
    h(Button, { icon: "check", label: t("study-done"), kind: "primary", onClick: onClose }),
  );
}

/** @param {NoteProps} props */
export function GameNotes(props) {
  const { study, onClose } = props;
  const { tags, summary } = study.record;
  const known = tags.filter(({ value }) => !/^[?.-]*$/.test(value));
  const [typed, setTyped] = useState(
    Object.fromEntries(known.map(({ name, value }) => [name, value])),
  );
  const { type, choose, flush, failureOf } = useTyping(props);
  const others = tags.filter(({ name }) => !(study.mayEdit && (name in TAGS || name === "Result")));
  /** @param {[string, string]} tag */
  const field = ([name, label]) =>
    h(
      "label",
      { class: "field" },
      t(label),
      h("input", {
        value: typed[name] ?? "",
        maxLength: 120,
        onInput: (/** @type {Typed} */ { currentTarget: { value } }) => {
          setTyped({ ...typed, [name]: value });
          type(name, { kind: "tag", name, value }, name === "Date");
        },
        onBlur: flush,
      }),
    );
  const results = Object.entries({ ...RESULTS, "*": t("study-no-result") });
  return h(
    Dialog,
    { title: t("viewer-tags"), onClose },
    study.mayEdit && [
      Object.entries(TAGS).map((tag) => [field(tag), failureOf(tag[0])]),
      h(Choices, {
        legend: t("sheet-result"),
        value: summary.result,
        options: results.map(([value, label]) => ({ value, label })),
        onChange: (value) => choose({ kind: "tag", name: "Result", value }),
      }),
      failureOf("choice"),
    ],
    h(
      "dl",
      { class: "viewer-tags" },
      others.map(({ name, value }) => [h("dt", null, name), h("dd", null, value)]),
    ),
    h(Button, { icon: "check", label: t("study-done"), kind: "primary", onClick: onClose }),
  );
}
