// The list of moves, and the field where one may be typed.

import { Button } from "../ui/button.js";
import { h, useEffect, useMemo, useRef, useState } from "../vendor/preact/index.js";
import { localSan, spoken, t } from "../words/words.js";

/**
 * @param {object} props
 * @param {Pick<import("../wire.js").GameView, "startFen" | "sans" | "version">} props.game
 * @param {number} props.ply the one on show
 * @param {string} props.lang
 * @param {(ply: number) => void} props.onChoose
 */
export function MoveList({ game, ply, lang, onChoose }) {
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const [, turn, , , , firstNumber] = game.startFen.split(" ");
  const skipped = turn === "b" ? 1 : 0;

  // An observer reports at once, and again when a turned tablet gives the list another size.
  useEffect(() => {
    const box = list.current;
    if (!box) return;
    const observer = new ResizeObserver(() => {
      const current = box.querySelector("[aria-current]")?.parentElement;
      box.scrollTo(
        (current?.offsetLeft ?? 0) - box.clientWidth / 3,
        (current?.offsetTop ?? 0) - box.clientHeight / 3,
      );
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [ply, game.version]);

  /** @param {number} index in `sans` */
  const entry = (index) => {
    const san = game.sans[index];
    if (!san) return h("span", null, index < 0 ? "…" : "");
    // One stop for the Tab key, however long the game: the arrow keys do the rest.
    return h(Move, {
      san,
      ply: index + 1,
      current: index + 1 === ply,
      tabbable: index + 1 === Math.max(ply, 1),
      lang,
    });
  };
  /** @param {MouseEvent} event */
  const onClick = ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.ply) onChoose(Number(target.dataset.ply));
  };
  const rows = game.sans.length === 0 ? 0 : Math.ceil((game.sans.length + skipped) / 2);
  return h(
    "ol",
    {
      class: "move-list",
      "aria-label": t("game-moves"),
      "data-empty": t("game-no-moves"),
      ref: list,
      onClick,
    },
    Array.from({ length: rows }, (_, row) =>
      h(
        "li",
        null,
        h("span", { class: "move-number" }, `${Number(firstNumber) + row}.`),
        entry(2 * row - skipped),
        entry(2 * row - skipped + 1),
      ),
    ),
  );
}

/** @param {{san: string, ply: number, current: boolean, tabbable: boolean, lang: string}} props */
function Move({ san, ply, current, tabbable, lang }) {
  return useMemo(
    () =>
      h(
        "button",
        {
          type: "button",
          class: "move",
          tabIndex: tabbable ? 0 : -1,
          title: spoken({ id: "game-move", args: { move: { san } } }),
          "data-ply": ply,
          "aria-current": current || undefined,
        },
        localSan(san),
      ),
    [san, ply, current, tabbable, lang],
  );
}

/** @param {{onSubmit: (text: string) => Promise<boolean>}} props it says whether the text was read */
export function TypedMove({ onSubmit }) {
  const [text, setText] = useState("");
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await onSubmit(text.trim()))) setText((typed) => typed || text);
  }
  return h(
    "form",
    { class: "typed-move", onSubmit: submit },
    h("input", {
      value: text,
      maxLength: 20,
      placeholder: t("game-type-example"),
      "aria-label": t("game-type"),
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: false,
      spellcheck: false,
      enterkeyhint: "go",
      onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
        setText(event.currentTarget.value),
    }),
    h(Button, { icon: "keyboard", label: t("game-type-send"), kind: "round", type: "submit" }),
  );
}
