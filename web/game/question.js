// A question of the coach's, which two buttons answer.

import { useEffect, useLayoutEffect, useState } from "../vendor/preact/index.js";

/**
 * @typedef {import("../board/coach.js").Saying} Saying
 * @typedef {{saying: Saying, yes: string, no: string, answer: (yes: boolean) => void}} Question
 */

/** @param {string} moment when it changes, the answer is no */
export function useQuestion(moment) {
  const [question, setQuestion] = useState(/** @type {Question | null} */ (null));
  useEffect(() => () => question?.answer(false), [moment, question]);

  // The focus goes to the answers, then back to where the move was made.
  useLayoutEffect(() => {
    if (!question) return;
    const before = document.activeElement;
    focus(document.querySelector(".board-page-actions button"));
    const stillThere = () => before !== document.body && before?.isConnected;
    return () => focus(stillThere() ? before : document.querySelector('.square[tabindex="0"]'));
  }, [question]);

  /** @param {Saying} saying @param {string} yes @param {string} no @returns {Promise<boolean>} */
  function pose(saying, yes, no) {
    return new Promise((resolve) => {
      /** @type {Question} */
      const asked = {
        saying,
        yes,
        no,
        answer(agreed) {
          setQuestion((current) => (current === asked ? null : current));
          resolve(agreed);
        },
      };
      setQuestion(asked);
    });
  }

  return { question, pose };
}

/** @param {Element | null} element */
function focus(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}
