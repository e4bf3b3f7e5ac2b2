// Hints in three steps, fetched at the first and given one at each press.

import { useMemo, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @typedef {import("../wire.js").Explanation} Explanation */

/**
 * @param {() => Promise<import("../wire.js").CoachHints>} load
 * @param {unknown} position the hints start again when this changes
 */
export function useHints(load, position) {
  const ladder = useMemo(
    () => ({ given: 0, loading: false, hints: /** @type {Explanation[] | null} */ (null) }),
    [position],
  );
  const [, redraw] = useState({});

  /** @returns {Promise<import("../board/coach.js").Saying | null>} null for a press too many */
  async function next() {
    if (ladder.loading) return null;
    ladder.loading = true;
    try {
      ladder.hints ??= (await load()).hints;
    } finally {
      ladder.loading = false;
    }
    ladder.given = Math.min(ladder.given + 1, ladder.hints.length);
    redraw({});
    const hint = ladder.hints[ladder.given - 1];
    return hint ? { ...hint, tone: "hint" } : null;
  }

  const hasMore = ladder.given > 0 && ladder.given !== ladder.hints?.length;
  const label = t(hasMore ? "coach-hint-more" : "coach-hint");
  return { next, button: { key: "hint", icon: "hint", label } };
}
