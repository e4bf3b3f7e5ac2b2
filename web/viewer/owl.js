// What the owl says when asked: why a move works or fails, what is threatened, why one is refused.

import { useScene } from "../coach/scene.js";
import { explainError } from "../shell/errors.js";
import { play } from "../sound/sounds.js";
import { api } from "../transport/api.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact/index.js";
import { PAST_PLIES } from "./engine.js";

/**
 * @typedef {import("../board/coach.js").Saying} Saying
 * @typedef {{saying: Saying, scene?: import("../wire.js").CoachScene, rolling?: boolean, isRefusal?: boolean}} Remark
 * @typedef {ReturnType<typeof useOwl>} Owl
 */

/** A remark lasts until the position changes. @param {import("./study.js").Study} study @param {boolean} [interrupted] ends it too */
export function useOwl({ tree, at }, interrupted) {
  const { fen } = tree.nodes[at];
  const [remark, setRemark] = useState(/** @type {Remark & {fen: string} | null} */ (null));
  const [wanted, want] = useState(false);
  const asking = useRef({ abort: new AbortController(), serial: 0 });
  const current = remark?.fen === fen ? remark : null;
  const rolled = useScene(current?.rolling ? current.scene : null, !!current?.rolling);

  useLayoutEffect(() => {
    setRemark(null);
    return () => asking.current.abort.abort();
  }, [fen, interrupted]);

  /** @param {Saying} saying @param {Partial<Remark>} [more] */
  function tell(saying, more) {
    asking.current.abort.abort();
    setRemark({ ...more, fen, saying: { ...saying, serial: ++asking.current.serial } });
  }

  /** @param {unknown} error */
  function refuse(error) {
    play("refusal");
    tell({ ...explainError(error), tone: "danger" }, { isRefusal: true });
  }

  /** @param {"POST /api/analysis/why" | "POST /api/analysis/threat"} route */
  async function ask(route) {
    asking.current.abort.abort();
    asking.current.abort = new AbortController();
    const { signal } = asking.current.abort;
    try {
      const answer = await api(route, { body: tree.playable(at, PAST_PLIES), signal });
      if (!signal.aborted)
        tell({ ...answer.explanation, tone: answer.tone }, { scene: answer.scene ?? undefined });
    } catch (error) {
      if (!signal.aborted) refuse(error);
    }
  }

  useEffect(() => {
    if (wanted) ask("POST /api/analysis/why");
    want(false);
  }, [wanted]);

  return {
    saying: current?.saying,
    /** It is about the board as it stood, which may be a layer's. */
    isRefusal: !!current?.isRefusal,
    /** The board, while the owl plays a line out. */
    board: rolled,
    hasLine: !!current?.scene?.line.length,
    toggleLine: () => current && setRemark({ ...current, rolling: !current.rolling }),
    tell,
    refuse,
    /** Leaves room for the game's own words. */
    hush: () => setRemark(null),
    /** Of the position that the next render shows. */
    explain: () => want(true),
    showThreat: () => ask("POST /api/analysis/threat"),
  };
}
