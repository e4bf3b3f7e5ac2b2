// Ways to keep work out of the frame that answers a gesture.

import { useRef, useState } from "../vendor/preact/index.js";

/** A hidden tab draws no frame. */
const LONGEST_WAIT_MS = 100;

/** @type {Promise<void> | null} */
let coming = null;

/** Resolves once the next frame is drawn: what follows cannot delay it. @returns {Promise<void>} */
export function frameDrawn() {
  coming ??= new Promise((resolve) => {
    const begin = () => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
      coming = null;
      setTimeout(resolve);
    };
    const timer = setTimeout(begin, LONGEST_WAIT_MS);
    const frame = requestAnimationFrame(begin);
  });
  return coming;
}

/** From `hurry` until the frame is drawn, `unhurried` gives its last nodes, which Preact skips. */
export function useHaste() {
  const [hasty, setHasty] = useState(false);
  const kept = useRef(/** @type {import("preact").VNode<any>[]} */ ([]));
  return {
    async hurry() {
      setHasty(true);
      await frameDrawn();
      setHasty(false);
    },
    /** @param {() => import("preact").VNode<any>[]} draw */
    unhurried(draw) {
      if (!hasty) kept.current = draw();
      return kept.current;
    },
  };
}
