// A game on the board, the player's place in it, and her edits. Each is saved as it is made.

import { showError } from "../shell/errors.js";
import { usePlace } from "../shell/place.js";
import { play } from "../sound/sounds.js";
import { api } from "../transport/api.js";
import { hasCode, isLasting } from "../transport/error.js";
import { useEffect, useMemo, useRef, useState } from "../vendor/preact/index.js";
import { Tree } from "./tree.js";
import { Unsaved } from "./unsaved.js";

/**
 * @typedef {import("../wire.js").RecordView} Recorded
 * @typedef {import("../wire.js").Edit} Edit
 * @typedef {ReturnType<typeof useStudy>} Study
 */

const MOST_UNDONE = 50;

/**
 * @param {Recorded} first
 * @param {string[]} params the address that it came from
 * @param {(tree: Tree) => number} usual the node on show until the player chooses one
 */
export function useStudy(first, params, usual) {
  const [shown, setShown] = useState(() => ({ record: first, tree: new Tree(first.nodes) }));
  const [place, setPlace] = usePlace("at");
  const [, setKept] = usePlace("kept");
  const { record, tree } = shown;
  const chosen =
    place === "end" ? tree.last(0) : place && tree.nodes[Number(place)] ? Number(place) : null;
  const at = chosen ?? usual(tree);
  /** An edit waits for the one before, and so must see what came since its own render. */
  const now = useRef({
    ...shown,
    chosen,
    saving: Promise.resolve(),
    past: /** @type {{pgn: string, tree: Tree, at: number}[]} */ ([]),
  });

  const unsaved = useMemo(() => new Unsaved(), []);
  /** @param {Recorded} record */
  const follow = ({ keptId, revision }) =>
    unsaved.about(params[0] === "game" ? params[1] : (keptId ?? revision), revision);
  useEffect(() => {
    follow(first);
    for (const [field, { moves, edit }] of unsaved.left()) {
      const node = tree.follow(moves)[moves.length];
      if (node === undefined) continue;
      const send = draft(field, edit, node);
      // The last page's own request may have just arrived.
      send()
        .catch((error) => (hasCode(error, "study-changed") ? send() : Promise.reject(error)))
        .catch(showError);
    }
  }, []);

  /** @param {number | null} to */
  function choose(to) {
    now.current.chosen = to;
    setPlace(to === null ? null : String(to));
  }

  /** @param {Recorded} next @param {(tree: Tree) => number} [where] she stays where she is, by default */
  function show(next, where) {
    const { tree: before, chosen } = now.current;
    const after = new Tree(next.nodes);
    Object.assign(now.current, { record: next, tree: after });
    setShown({ record: next, tree: after });
    follow(next);
    choose(where?.(after) ?? (chosen === null ? null : after.find(before, chosen)));
    if (params[0] !== "kept" && params[0] !== "game") setKept(next.keptId);
  }

  /** @param {number} node @param {Edit} edit */
  async function save(node, edit) {
    const { keptId, pgn, revision } = now.current.record;
    const source = params[0] === "game" ? { game: params[1] } : keptId ? { kept: keptId } : { pgn };
    try {
      return await api("POST /api/kept/edits", { body: { source, revision, node, edit } });
    } catch (error) {
      if (hasCode(error, "study-changed")) {
        const [route, id] =
          params[0] === "game"
            ? /** @type {const} */ (["GET /api/games/{id}/record", params[1]])
            : /** @type {const} */ (["GET /api/kept/{id}", keptId ?? ""]);
        now.current.past = [];
        show(await api(route, { path: { id } }));
      }
      throw error;
    }
  }

  /** @param {() => Promise<void>} work */
  function inTurn(work) {
    const done = now.current.saving.then(work);
    now.current.saving = done.catch(() => {});
    return done;
  }

  /** @param {Edit} change @param {number} [node] of this render's tree */
  function edit(change, node = at) {
    return inTurn(async () => {
      const before = { ...now.current };
      const target = before.tree.find(tree, node);
      const answer = await save(target, change);
      if (answer.record.pgn !== before.record.pgn) {
        const step = { pgn: before.record.pgn, tree: before.tree, at: target };
        now.current.past = [...before.past, step].slice(-MOST_UNDONE);
      }
      const follows =
        ["play", "delete"].includes(change.kind) && now.current.chosen === before.chosen;
      show(answer.record, follows ? () => answer.node : undefined);
    });
  }

  /**
   * Holds typed words where a reload finds them, and gives the way to save them.
   * @param {string} field @param {Edit} change one that may be repeated @param {number} [node]
   */
  function draft(field, change, node = at) {
    const note = { moves: tree.path(node).map((step) => tree.nodes[step].uci), edit: change };
    unsaved.hold(field, note);
    return async () => {
      try {
        await edit(change, node);
      } catch (error) {
        if (isLasting(error)) unsaved.release(field, note);
        throw error;
      }
      unsaved.release(field, note);
    };
  }

  return {
    record,
    tree,
    at,
    params,
    /** Whether the player has chosen no place. */
    isResting: chosen === null,
    mayEdit: !record.summary.fault && !record.beingPlayed,
    mayUndo: now.current.past.length > 0,
    /** @param {number | null} to */
    goTo(to) {
      if (to !== null && to !== at) {
        play(tree.previous(to) === at && tree.nodes[to].san.includes("x") ? "capture" : "move");
      }
      choose(to);
    },
    edit,
    draft,
    undo() {
      return inTurn(async () => {
        const step = now.current.past.at(-1);
        if (!step) return;
        const answer = await save(0, { kind: "restore", pgn: step.pgn });
        now.current.past = now.current.past.slice(0, -1);
        show(answer.record, (restored) => restored.find(step.tree, step.at));
      });
    },
  };
}
