// The coach's place: always the same size, so that a sentence never shifts the board.

import { Icon } from "../art/icon.js";
import { useSettings } from "../shell/settings.js";
import { readAloud, stopReading, useCanSpeak } from "../sound/speech.js";
import { Button } from "../ui/button.js";
import { h, useEffect, useLayoutEffect, useRef } from "../vendor/preact/index.js";
import { say, t } from "../words/words.js";

/**
 * An `Explanation` from the server, or one that a page makes.
 * @typedef {object} Saying
 * @property {import("../words/words.js").Phrase[]} phrases
 * @property {import("./drawing.js").Picture | null} [picture]
 * @property {string | null} [rule]
 * @property {"danger" | "good" | "hint" | "info"} [tone]
 * @property {number} [serial] a new number says the same words again
 */

const BADGES = { danger: "warning", good: "star", hint: "hint", info: null };
const SMALLEST_TEXT = 0.75;

/** @param {{saying?: Saying | null}} props */
export function Coach({ saying }) {
  const { phrases = [], rule, tone = "info", serial } = saying ?? {};
  const badge = BADGES[tone];
  const { speech } = useSettings();
  const canSpeak = useCanSpeak();
  const words = useRef(/** @type {HTMLDivElement | null} */ (null));
  const text = phrases.map(say).join(" ");

  useEffect(() => {
    if (speech && canSpeak && text) readAloud(phrases);
    return stopReading;
  }, [text, serial]);

  // An observer reports after layout and before paint, so fitting forces no layout of its own.
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (words.current);
    const observer = new ResizeObserver(() => fit(box));
    observer.observe(box, { box: "border-box" });
    return () => observer.disconnect();
  }, [text]);

  return h(
    "section",
    { class: `coach parchment ${tone}`, "aria-label": t("board-coach") },
    h(
      "span",
      { class: "coach-face" },
      h("img", { src: "themes/fellowship/coach.svg", alt: "" }),
      badge && h(Icon, { name: badge }),
    ),
    h(
      "div",
      { class: "coach-words", role: "status", ref: words },
      h("p", { key: `${serial} ${text}` }, text),
    ),
    h(
      "div",
      { class: "coach-tools" },
      canSpeak &&
        text &&
        h(Button, {
          icon: "speak",
          label: t("board-read"),
          kind: "quiet round",
          onClick: () => readAloud(phrases),
        }),
      rule &&
        h(Button, {
          icon: "book",
          label: t("board-rule"),
          kind: "quiet round",
          href: `#/rules/${rule}`,
        }),
    ),
  );
}

/** Shrinks a long text until it fits, and past that lets it scroll. @param {HTMLElement} box */
function fit(box) {
  const overflows = () => box.scrollHeight > box.clientHeight;
  box.style.fontSize = "";
  for (let scale = 0.95; overflows() && scale > SMALLEST_TEXT - 0.01; scale -= 0.05) {
    box.style.fontSize = `${scale}em`;
  }
  if (overflows()) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
}
