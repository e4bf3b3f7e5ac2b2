import { useEffect, useState } from "../vendor/preact/index.js";

const STEP_MS = 60;

/**
 * Shows its items one after another. A figurine's first drawing at a new size takes most of a slow
 * tablet's frame, so several at once would hold up the board.
 * @param {{items: import("preact").ComponentChild[]}} props
 */
export function Gradually({ items }) {
  const [shown, setShown] = useState(0);
  useEffect(() => {
    const timer = shown < items.length ? setTimeout(() => setShown(shown + 1), STEP_MS) : 0;
    return () => clearTimeout(timer);
  }, [shown, items.length]);
  return items.slice(0, shown);
}
