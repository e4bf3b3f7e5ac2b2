// Hints in three steps, fetched at the first and given one at each press.

import { inVisit } from "../shell/belongings.js";
import { useMemo, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @typedef {import("../wire.js").Explanation} Explanation */

/**
 * @param {() => Promise<import("../wire.js").CoachHints>} load
 * @param {unknown} position the hints start again when this changes
 * @param {string} [name] of hints that were paid for, which a reload or Back must give again
 */
export function useHints(load, position, name) {
  const ladder = useMemo(() => {
    /** @type {{given: number, hints: Explanation[] | null}} */
    const { given = 0, hints = null } = (name && inVisit.get("hinted")?.[name]) || {};
    return { given, hints, loading: false };
  }, [position]);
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
    const { hints, given } = ladder;
    ladder.given = Math.min(given + 1, hints.length);
    if (name && ladder.given > given) {
      inVisit.set("hinted", { [name]: { hints, given: ladder.given } });
    }
    redraw({});
    return latest();
  }

  /** @returns {import("../board/coach.js").Saying | null} */
  function latest() {
    const hint = ladder.hints?.[ladder.given - 1];
    return hint ? { ...hint, tone: "hint" } : null;
  }

  const hasMore = ladder.given > 0 && ladder.given !== ladder.hints?.length;
  const label = t(hasMore ? "coach-hint-more" : "coach-hint");
  return { next, latest, button: { key: "hint", icon: "hint", label } };
}
