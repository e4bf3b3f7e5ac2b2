// The board. It knows no rules: it shows the legal moves that it is given, and lets any move be
// tried, so that a refusal can be explained.

import { Engraving } from "../art/tilt.js";
import { useSettings } from "../shell/settings.js";
import { measured } from "../ui/measured.js";
import { h, useLayoutEffect, useMemo, useRef, useState } from "../vendor/preact/index.js";
import { t } from "../words/words.js";
import { Arrows, Marks } from "./drawing.js";
import { Figures } from "./figures.js";
import { frameDrawn, useHaste } from "./frame.js";
import { cellOf, westEdge } from "./geometry.js";
import { focusSquare, Grid, Holding } from "./grid.js";
import { Lights, setLights } from "./lights.js";
import { afterMove, otherSide, readPlacement, sideOf } from "./placement.js";
import { usePointer } from "./pointer.js";
import { usePremove } from "./premove.js";
import { Confirmation, Promotion } from "./questions.js";

/**
 * @typedef {import("../wire.js").Side} Side
 * @typedef {import("./placement.js").BoardMove} BoardMove
 *
 * @typedef {object} BoardProps
 * @property {string} fen any placement
 * @property {BoardMove[]} [legal]
 * @property {Side | "both" | null} [movable]
 * @property {Side | null} [premover] while no army is movable, this one may prepare a move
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
  /** A piece has been dropped, and its move is not yet a draft. */
  const landing = useRef(false);
  const [picked, setPicked] = useState(/** @type {string | null} */ (null));
  const [drafted, setDraft] = useState(/** @type {Draft | null} */ (null));
  const [tilted, setTilted] = useState(/** @type {string | null} */ (null));

  const { hurry, unhurried } = useHaste();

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
  const premoving = !movable && !!props.premover;
  const selected = picked && !draft && isMovable(picked) ? picked : null;

  /** @param {string} square */
  function isMovable(square) {
    const piece = standing.get(square);
    return !!piece && (movable === "both" || (movable ?? props.premover) === sideOf(piece));
  }

  /**
   * Shows a move, and reports it once that frame is drawn.
   * @param {BoardMove} move @param {boolean} [dropped] its piece is there: no render is needed yet
   */
  async function send(move, dropped) {
    /** @type {Draft} */
    const sent = { fen, move, stage: "sent" };
    if (dropped) {
      setLights(field.current?.querySelector(".board-lights"), west, { lastMove: move.uci });
      landing.current = true;
      await frameDrawn();
      landing.current = false;
    }
    setPicked(null);
    setDraft(sent);
    if (!dropped) await hurry();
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

  /**
   * @param {string} from @param {string} to @param {boolean} [dropped]
   * @returns {boolean} whether the piece lands there
   */
  function attempt(from, to, dropped) {
    const castling = castlingOnto(from, to);
    const uci = castling ?? from + to;
    if (premoving) {
      setPicked(null);
      setPremove(uci);
      return false;
    }
    const move = legal.find((candidate) => candidate.uci.startsWith(uci));
    const promotes = !!move && move.uci.length > 4;
    if (move && !promotes && !castling && !settings.confirm) send(move, dropped);
    else {
      setPicked(null);
      if (move) setDraft({ fen, move, stage: promotes ? "promotion" : "confirmation" });
      else props.onMove?.(uci);
    }
    return !!move && !castling;
  }

  /** @param {string} square @returns {boolean} whether a drag may start */
  function press(square) {
    pressDid.current = null;
    setPremove(null);
    if (draft || landing.current || !isMovable(square)) return false;
    if (selected === square) pressDid.current = "repick";
    else if (!selected || !isSentOnto(selected, square)) {
      pressDid.current = "pick";
      setPicked(square);
      hurry();
      if (!premoving) props.onPick?.(square);
    } else return false;
    return true;
  }

  /** Whether a second tap, on a movable piece, ends a move. @param {string} from @param {string} to */
  function isSentOnto(from, to) {
    const [mover, target] = [from, to].map((square) => sideOf(standing.get(square) ?? ""));
    // A prepared move may take back on a square that is still her own.
    return premoving || mover !== target || !!castlingOnto(from, to);
  }

  /** @param {string} square */
  function tap(square) {
    if (landing.current) return;
    if (selected && !pressDid.current) {
      attempt(selected, square);
      return;
    }
    if (pressDid.current === "repick") setPicked(null);
    props.onSquare?.(square);
  }

  const tug = (/** @type {string} */ square) =>
    selected || !standing.has(square) || props.onSquare?.(square);
  const drop = (/** @type {string} */ from, /** @type {string} */ to) => attempt(from, to, true);
  const pointer = usePointer(field, { west, press, tap, tug, drop, tilt: setTilted });
  useLayoutEffect(() => {
    // A piece in hand for a premove stays there when the other army moves.
    if (!props.premover || !selected) {
      pointer.letGo();
      setPicked(null);
    }
    setTilted(null);
    setDraft((current) => (current === draft ? current : null));
  }, [fen, movable, west]);
  const [premove, setPremove] = usePremove(fen, props.premover, (from, to) => {
    if (movable && legal.some(({ uci }) => uci.startsWith(from + to))) attempt(from, to);
  });

  // Still in hand while its move is a draft, so that its dots need only fade.
  const inHand = draft?.move.uci.slice(0, 2) ?? selected;
  const reach = useMemo(
    () => legal.filter(({ uci }) => uci.slice(0, 2) === inHand).map(({ uci }) => uci.slice(2, 4)),
    [props.legal, inHand],
  );
  const targets = selected ? reach : [];
  const check = draft ? null : props.check;
  /** @param {string} square */
  const statesOf = (square) =>
    (square === selected ? "selected " : "") +
    (premove?.includes(square) ? "premove " : "") +
    (targets.includes(square) ? "target " : "") +
    (square === check ? "check " : "") +
    (isMovable(square) ? "movable " : "") +
    (tokens?.[square] ?? "");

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
  const tilts = settings.set === "fellowship" && (!selected || selected === tilted);
  const shown = tilts && tilted ? placement.get(tilted) : undefined;
  const { picture } = props;
  const [marks, arrows] = useMemo(
    () => [h(Marks, { picture, tokens, west }), h(Arrows, { picture, standing, west })],
    [picture, tokens, standing, west],
  );
  // What these two say is for the ear, and can follow what the eye sees.
  const [holding, grid] = unhurried(() => [
    h(Holding, { piece: inHand && standing.get(inHand), targets: reach }),
    h(Grid, {
      label: props.label ?? t("board-label"),
      placement,
      west,
      settings,
      statesOf,
      handlers: pointer.handlers,
      onActivate: pointer.activate,
      onEscape() {
        setPicked(null);
        setPremove(null);
      },
      onTilt: setTilted,
    }),
  ]);
  return h(
    "div",
    {
      class: `board ${movable || premoving ? "playable" : ""}`,
      "data-west": west,
      "data-draft": draft?.stage,
      ref: measured,
    },
    h("div", { class: "board-frame" }),
    holding,
    h(
      "div",
      { class: "board-field", ref: field },
      grid,
      h(Lights, {
        west,
        lastMove: draft?.move.uci ?? props.lastMove,
        check,
        selected,
        reach,
        standing,
      }),
      marks,
      h("div", { class: "board-aim" }),
      h(Figures, {
        placement,
        west,
        set: settings.set,
        farSide,
        tilted: shown ? tilted : null,
        fallen: props.fallen,
      }),
      arrows,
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
