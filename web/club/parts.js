// What the club's pages share.

import { Arrows, Marks } from "../board/drawing.js";
import { readPlacement } from "../board/placement.js";
import { Thumbnail } from "../board/thumbnail.js";
import { Failure, showError } from "../shell/errors.js";
import { useLoad } from "../shell/load.js";
import { Button } from "../ui/button.js";
import { Confirm } from "../ui/dialog.js";
import { h, useEffect, useRef, useState } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * Loads again and again while the page shows. A failure keeps the last answer on the screen.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} load
 * @param {unknown[]} inputs
 * @param {number} period in milliseconds
 */
export function usePolled(load, inputs, period) {
  const loaded = useLoad(load, inputs);
  const last = useRef(/** @type {T | undefined} */ (undefined));
  if (loaded.data !== undefined) last.current = loaded.data;
  useEffect(() => {
    // Counted from each answer, so that a slow network is never asked twice at once.
    const timer = setTimeout(loaded.reload, period);
    return () => clearTimeout(timer);
  }, [loaded.data, loaded.error]);
  return { ...loaded, data: last.current };
}

/**
 * The page's heading, under its way back.
 * @param {{title: string, back: string, backLabel: string, children?: Children}} props
 */
export function Heading({ title, back, backLabel, children }) {
  return h(
    "div",
    { class: "club-heading" },
    h(Button, { icon: "back", label: backLabel, href: back, kind: "quiet round" }),
    h("h1", null, h("bdi", null, title)),
    children && h("div", { class: "row" }, children),
  );
}

/** What stands in for a page until it is loaded. @param {{error?: unknown, reload: () => void}} props */
export function Waiting({ error, reload }) {
  return h(
    "div",
    { class: "page narrow" },
    !!error && [h("h1", null, t("shell-trouble")), h(Failure, { error, retry: reload })],
  );
}

/** @param {{label: string, value: string | number, onValue: (value: string) => void, tag?: string, children?: Children} & Record<string, unknown>} props */
export function Field({ label, value, onValue, tag = "input", children, ...rest }) {
  const onInput = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    onValue(event.currentTarget.value);
  return h("label", { class: "field" }, label, h(tag, { value, onInput, ...rest }, children));
}

/**
 * Sends once however often it is submitted, and shows a refusal beside its fields.
 * @param {{icon: string, label: string, send: () => Promise<unknown>, children?: Children}} props
 */
export function Form({ icon, label, send, children }) {
  const busy = useRef(false);
  const [error, setError] = useState(/** @type {unknown} */ (null));
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    setError(null);
    await send().catch(setError);
    busy.current = false;
  }
  return h(
    "form",
    { class: "stack", onSubmit },
    children,
    !!error && h(Failure, { error }),
    h("div", { class: "row" }, h(Button, { icon, label, kind: "primary", type: "submit" })),
  );
}

/**
 * A button that asks before it acts.
 * @param {{icon: string, label: string, text: string, kind?: string, act: () => Promise<unknown>}} props
 */
export function Careful({ icon, label, text, kind, act }) {
  const [asking, setAsking] = useState(false);
  const onConfirm = () => act().catch(showError);
  return [
    h(Button, { icon, label, kind, onClick: () => setAsking(true) }),
    asking &&
      h(Confirm, { title: label, text, icon, label, onConfirm, onClose: () => setAsking(false) }),
  ];
}

/** @param {{name: string}} player */
export function nameOf({ name }) {
  return name || t("club-nameless");
}

/** @param {number | string} when milliseconds, or a day such as 2027-01-31 */
export function dayOf(when) {
  const date = new Date(typeof when === "string" ? `${when}T12:00` : when);
  return date.toLocaleDateString(document.documentElement.lang, { day: "numeric", month: "short" });
}

/** Each answer drawn on its board. @param {{tries: import("../wire.js").TryView[]}} props */
export function Tries({ tries }) {
  return h(
    "ul",
    { class: "grid club-tries" },
    tries.map(({ title, fen, played, right, at }) => {
      const [from, to] = played.match(/^([a-h][1-8])([a-h][1-8])?/)?.slice(1) ?? [];
      const tone = right ? "good" : "danger";
      const picture = to
        ? { arrows: [{ from, to, tone }] }
        : from
          ? { marks: [{ square: from, tone }] }
          : {};
      const outcome = played === "hint" ? played : right ? "right" : "wrong";
      const chosen = () => (outcome === "hint" ? "" : t(`exercise-choice-${played}`));
      const answer = to ? `${from}–${to}` : (from ?? chosen());
      return h(
        "li",
        { class: "stack" },
        h(
          "div",
          { class: "club-diagram" },
          h(Thumbnail, { fen }),
          h(Marks, { picture, west: "bottom" }),
          h(Arrows, { picture, west: "bottom", standing: readPlacement(fen) }),
        ),
        h("strong", null, say(title)),
        h("small", { class: "soft" }, t(`club-try-${outcome}`, { answer, day: dayOf(at) })),
      );
    }),
  );
}
