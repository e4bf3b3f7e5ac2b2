// The board. It knows no rules: it shows the legal moves that it is given, and lets any move be
// tried, so that a refusal can be explained.

import { Engraving } from "../art/tilt.js";
import { useSettings } from "../shell/settings.js";
import { h, useLayoutEffect, useMemo, useRef, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Arrows, Marks } from "./drawing.js";
import { Figures } from "./figures.js";
import { cellOf, westEdge } from "./geometry.js";
import { focusSquare, Grid, Holding } from "./grid.js";
import { afterMove, otherSide, readPlacement, sideOf } from "./placement.js";
import { usePointer } from "./pointer.js";
import { Confirmation, Promotion } from "./questions.js";

/**
 * @typedef {import("../wire.js").Side} Side
 * @typedef {import("./placement.js").BoardMove} BoardMove
 *
 * @typedef {object} BoardProps
 * @property {string} fen any placement
 * @property {BoardMove[]} [legal]
 * @property {Side | "both" | null} [movable]
 * @property {import("./geometry.js").View} [view] "side" unless given
 * @property {Side} [bottom] the near army, or the left one on the map
 * @property {string | null} [lastMove] in UCI
 * @property {string | null} [check] the square of a king in check
 * @property {string | null} [fallen] the square of a king who has lost
 * @property {import("./drawing.js").Picture | null} [picture]
 * @property {Record<string, string>} [tokens] "star", "tick" or "cross", by square
 * @property {string} [label] its name for a screen reader
 * @property {(uci: string) => unknown} [onMove] Any move tried. A legal one shows at once, until
 *   `fen` changes or the promise that this returns settles.
 * @property {(square: string) => void} [onPick] a movable piece was picked up
 * @property {(square: string) => void} [onSquare] a square was tapped, other than to end a move
 *
 * @typedef {object} Draft A legal move that shows before it is part of `fen`.
 * @property {string} fen the position that it was made in
 * @property {BoardMove} move
 * @property {"promotion" | "confirmation" | "sent"} stage
 */

/** @param {BoardProps} props */
export function Board(props) {
  const { fen, legal = [], movable = null, view = "side", bottom = "silver", tokens } = props;
  const settings = useSettings();
  const west = westEdge(view, bottom);
  const farSide = view === "across" ? otherSide(bottom) : null;
  const field = useRef(/** @type {HTMLDivElement | null} */ (null));
  /** What the press under way did, which decides what its release means. */
  const pressDid = useRef(/** @type {"pick" | "repick" | null} */ (null));
  const [picked, setPicked] = useState(/** @type {string | null} */ (null));
  const [drafted, setDraft] = useState(/** @type {Draft | null} */ (null));
  const [tilted, setTilted] = useState(/** @type {string | null} */ (null));

  const draft = drafted?.fen === fen && (movable || drafted.stage === "sent") ? drafted : null;
  const standing = useMemo(() => readPlacement(fen), [fen]);
  const placement = useMemo(() => {
    if (!draft) return standing;
    const { uci } = draft.move;
    return afterMove(standing, {
      ...draft.move,
      uci: draft.stage === "promotion" ? uci.slice(0, 4) : uci,
    });
  }, [standing, draft]);
  const selected = picked && !draft && isMovable(picked) ? picked : null;

  /** @param {string} square */
  function isMovable(square) {
    const piece = standing.get(square);
    return !!piece && (movable === "both" || movable === sideOf(piece));
  }

  /** @param {BoardMove} move */
  async function send(move) {
    /** @type {Draft} */
    const sent = { fen, move, stage: "sent" };
    setDraft(sent);
    try {
      await props.onMove?.(move.uci);
    } finally {
      setDraft((current) => (current === sent ? null : current));
    }
  }

  /** The castling that a king means when sent onto his own rook. @param {string} from @param {string} to */
  function castlingOnto(from, to) {
    const side = { e1: "silver", e8: "bronze" }[from];
    const landing = { a: "c", h: "g" }[to[0]];
    const pair = standing.get(from) === `${side}-king` && standing.get(to) === `${side}-rook`;
    return props.legal && pair && landing && to[1] === from[1] ? from + landing + from[1] : null;
  }

  /** @param {string} from @param {string} to @returns {boolean} whether the piece lands there */
  function attempt(from, to) {
    const castling = castlingOnto(from, to);
    const uci = castling ?? from + to;
    const move = legal.find((candidate) => candidate.uci.startsWith(uci));
    setPicked(null);
    if (!move) props.onMove?.(uci);
    else if (move.uci.length > 4) setDraft({ fen, move, stage: "promotion" });
    else if (castling || settings.confirm) setDraft({ fen, move, stage: "confirmation" });
    else send(move);
    return !!move && !castling;
  }

  /** @param {string} square @returns {boolean} whether a drag may start */
  function press(square) {
    pressDid.current = null;
    if (draft || !isMovable(square)) return false;
    if (selected === square) pressDid.current = "repick";
    else if (!selected || !isSentOnto(selected, square)) {
      pressDid.current = "pick";
      setPicked(square);
      props.onPick?.(square);
    } else return false;
    return true;
  }

  /** Whether a second tap, on a movable piece, ends a move. @param {string} from @param {string} to */
  function isSentOnto(from, to) {
    const [mover, target] = [from, to].map((square) => sideOf(standing.get(square) ?? ""));
    return mover !== target || !!castlingOnto(from, to);
  }

  /** @param {string} square */
  function tap(square) {
    if (selected && !pressDid.current) {
      attempt(selected, square);
      return;
    }
    if (pressDid.current === "repick") setPicked(null);
    props.onSquare?.(square);
  }

  const tug = (/** @type {string} */ square) =>
    selected || !standing.has(square) || props.onSquare?.(square);
  const pointer = usePointer(field, { west, press, tap, tug, drop: attempt, tilt: setTilted });
  useLayoutEffect(() => {
    pointer.letGo();
    setPicked(null);
    setTilted(null);
    setDraft((current) => (current === draft ? current : null));
  }, [fen, movable, west]);

  // Still in hand while its move is a draft: clearing the announcement would lay the page out.
  const inHand = draft?.move.uci.slice(0, 2) ?? selected;
  const reach = useMemo(
    () => legal.filter(({ uci }) => uci.slice(0, 2) === inHand).map(({ uci }) => uci.slice(2, 4)),
    [props.legal, inHand],
  );
  const holding = useMemo(
    () => h(Holding, { piece: inHand && standing.get(inHand), targets: reach }),
    [standing, reach, settings],
  );
  const targets = selected ? reach : [];
  const lastMove = draft?.move.uci ?? props.lastMove;
  /** @param {string} square */
  const statesOf = (square) =>
    [
      square === selected && "selected",
      targets.includes(square) && "target",
      lastMove?.includes(square) && "last",
      !draft && square === props.check && "check",
      isMovable(square) && "movable",
      tokens?.[square],
    ]
      .filter(Boolean)
      .join(" ");

  /** @param {Draft} asked */
  function question({ move, stage }) {
    const [from, to] = [move.uci.slice(0, 2), move.uci.slice(2, 4)];
    const side = sideOf(standing.get(from) ?? "");
    /** @param {BoardMove} [chosen] */
    const answer = (chosen) => {
      focusSquare(field.current, chosen ? to : from);
      if (chosen) send(chosen);
      else setDraft(null);
    };
    const asking = {
      high: cellOf(to, west).y > 3,
      far: side === farSide,
      onCancel: () => answer(),
    };
    if (stage === "confirmation") {
      return h(Confirmation, { ...asking, castling: !!move.rook, onConfirm: () => answer(move) });
    }
    /** @param {string} letter */
    const onChoose = (letter) => answer({ ...move, uci: from + to + letter });
    return h(Promotion, { ...asking, side, set: settings.set, onChoose });
  }

  // While a piece is chosen, another's engraving would hide the squares being looked at.
  const tilts = settings.set !== "classic" && (!selected || selected === tilted);
  const shown = tilts && tilted ? placement.get(tilted) : undefined;
  const { picture } = props;
  return h(
    "div",
    { class: `board ${movable ? "playable" : ""}`, "data-west": west, "data-draft": draft?.stage },
    h("div", { class: "board-frame" }),
    holding,
    h(
      "div",
      { class: "board-field", ref: field },
      h(Grid, {
        label: props.label ?? t("board-label"),
        placement,
        west,
        settings,
        statesOf,
        handlers: pointer.handlers,
        onActivate: (square) => {
          press(square);
          tap(square);
        },
        onEscape: () => setPicked(null),
        onTilt: setTilted,
      }),
      h(Marks, { picture, tokens, west }),
      h("div", { class: "board-aim" }),
      h(Figures, {
        placement,
        west,
        set: settings.set,
        farSide,
        tilted: shown ? tilted : null,
        fallen: props.fallen,
      }),
      h(Arrows, { picture, west }),
      shown &&
        tilted &&
        h(Underside, { piece: shown, square: tilted, west, far: sideOf(shown) === farSide }),
      draft && draft.stage !== "sent" && question(draft),
    ),
  );
}

/**
 * The engraving of a tilted figurine, beside it and always inside the board.
 * @param {{piece: string, square: string, west: import("./geometry.js").Edge, far: boolean}} props
 */
function Underside({ piece, square, west, far }) {
  const { x, y } = cellOf(square, west);
  const above = far ? y > 5 : y > 1;
  const style = {
    left: `${Math.min(Math.max(x - 0.5, 0), 6) * 12.5}%`,
    top: `${(above ? y - 2 : y + 1) * 12.5}%`,
  };
  return h("div", { class: `board-underside ${far ? "far" : ""}`, style }, h(Engraving, { piece }));
}
