import { useLayoutEffect, useRef } from "../vendor/preact/index.js";

/**
 * The arrows step through the game, unless the keyboard itself brought the focus to the board.
 * @param {import("./study.js").Study} study
 * @param {Record<string, import("./menu.js").Action | false | null | undefined>} commands by key; `^z` is Ctrl+Z
 */
export function useKeys({ tree, at, goTo }, commands) {
  const byPointer = useRef(false);
  useLayoutEffect(() => {
    const siblings = at > 0 ? tree.children[tree.previous(at)] : [];
    /** @type {Record<string, number | undefined>} */
    const targets = {
      ArrowLeft: tree.previous(at),
      ArrowRight: tree.next(at),
      ArrowUp: siblings[siblings.indexOf(at) - 1] ?? at,
      ArrowDown: siblings[siblings.indexOf(at) + 1] ?? at,
      Home: 0,
      End: tree.last(at),
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const { key, target, altKey, metaKey, ctrlKey } = event;
      if (key === "Tab") byPointer.current = false;
      const isIn = (/** @type {string} */ where) =>
        target instanceof Element && target.closest(where);
      const name = (ctrlKey || metaKey ? "^" : "") + key;
      const [to, command] = [targets[name], commands[name]];
      const walks = isIn(".coach-words") || (isIn(".board") && !byPointer.current);
      if (altKey || isIn("input, textarea, dialog")) return;
      if (command) command.onClick?.(event);
      else if (to !== undefined && !walks) goTo(to);
      else return;
      event.preventDefault();
      event.stopPropagation();
    };
    const abort = new AbortController();
    addEventListener("keydown", onKey, { capture: true, signal: abort.signal });
    addEventListener(
      "pointerdown",
      ({ target }) => {
        byPointer.current = target instanceof Element && !!target.closest(".board");
      },
      { signal: abort.signal },
    );
    return () => abort.abort();
  });
}
