// Arrows and marked squares: by two taps or Enters with the pencil, or by the right mouse button.

import { useLayoutEffect, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";

/** @typedef {import("../wire.js").Tone} Tone */

/** @type {[Tone, string][]} */
const INKS = [
  ["good", "check"],
  ["danger", "warning"],
  ["hint", "hint"],
  ["info", "info"],
];

/** @param {MouseEvent} event */
function squareUnder({ clientX, clientY }) {
  const element = document.elementFromPoint(clientX, clientY);
  return element instanceof HTMLElement ? element.dataset.square : undefined;
}

/** @param {import("./study.js").Study} study @param {(error: unknown) => void} onError */
export function useDrawing(study, onError) {
  const [tone, setTone] = useState(/** @type {Tone | null} */ (null));
  const [tail, setTail] = useState(/** @type {string | null} */ (null));
  const [drawn, setDrawn] = useState(/** @type {{from: string, to: string} | null} */ (null));
  const { picture } = study.tree.nodes[study.at];

  /** @param {string} from @param {string} to @param {Tone} tone */
  const draw = (from, to, tone) =>
    study.edit({ kind: "draw", from, to, tone }).then(() => setDrawn({ from, to }), onError);

  useLayoutEffect(() => {
    if (!study.mayEdit) return;
    const abort = new AbortController();
    /** @type {string | undefined} */
    let from;
    /** @param {PointerEvent} event */
    const press = (event) => (from = event.button === 2 ? squareUnder(event) : undefined);
    /** @param {PointerEvent} event */
    const release = (event) => {
      const to = from && event.button === 2 && squareUnder(event);
      const ink = event.shiftKey ? "danger" : event.altKey ? "info" : event.ctrlKey ? "hint" : null;
      if (from && to) draw(from, to, ink ?? tone ?? "good");
    };
    addEventListener("pointerdown", press, { signal: abort.signal });
    addEventListener("pointerup", release, { signal: abort.signal });
    return () => abort.abort();
  }, [study.tree, study.at, tone]);

  /** @param {Tone | null} next */
  function takePencil(next) {
    setTone(next);
    setTail(null);
    setDrawn(null);
  }

  const start = () => takePencil("good");
  if (!tone) return { start, pencil: null };
  const isThere =
    drawn &&
    (picture.arrows.some(({ from, to }) => from === drawn.from && to === drawn.to) ||
      picture.marks.some(({ square }) => square === drawn.from && square === drawn.to));
  const shape = drawn?.from === drawn?.to ? "mark" : "arrow";
  const done = drawn
    ? [{ id: isThere ? `study-drew-${shape}` : "study-rubbed-out", args: drawn }]
    : [];
  const inks = INKS.map(([ink, icon]) => ({
    icon,
    key: ink,
    label: t(`study-ink-${ink}`),
    kind: `round ink ${ink}`,
    "aria-pressed": ink === tone,
    onClick: () => setTone(ink),
  }));
  const pencil = {
    /** @type {Partial<import("../board/board.js").BoardProps>} */
    board: {
      movable: null,
      picture: tail ? { ...picture, marks: [...picture.marks, { square: tail, tone }] } : picture,
      onSquare(square) {
        setTail(tail ? null : square);
        if (tail) draw(tail, square, tone);
      },
    },
    saying: {
      phrases: tail
        ? [{ id: "study-draw-head", args: { from: tail } }]
        : [...done, { id: "study-draw-how" }],
    },
    actions: [
      ...inks,
      { key: "done", label: t("study-done"), kind: "primary", onClick: () => takePencil(null) },
    ],
  };
  return { start, pencil };
}
