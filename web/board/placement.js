// What stands where. No rule of chess lives here: the server lists each move's effects.

import { distance, squareOf } from "./geometry.js";

/**
 * @typedef {import("../wire.js").Side} Side
 * @typedef {Map<string, string>} Placement Squares to pieces, such as "silver-king".
 * @typedef {Pick<import("../wire.js").MoveView, "uci" | "rook" | "capture">} BoardMove
 * @typedef {object} Figure A piece that keeps its identity from one placement to the next.
 * @property {number} id
 * @property {string} piece
 * @property {string} square
 * @property {"promoted" | "taken"} [fate] what has just happened to it
 * @property {string} [caughtOn] the square that a pawn taken en passant had passed
 */

/** @type {Record<string, string>} */
export const ROLES = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

/** Castling changes four squares. A larger change is a jump, which is not acted out. */
const MOST_SQUARES_IN_A_MOVE = 4;

let lastId = 0;

/** @param {string} piece @returns {Side} */
export function sideOf(piece) {
  return piece.startsWith("silver") ? "silver" : "bronze";
}

/** @param {string} piece @returns {string} */
export function roleOf(piece) {
  return piece.slice(piece.indexOf("-") + 1);
}

/** @param {Side} side @returns {Side} */
export function otherSide(side) {
  return side === "silver" ? "bronze" : "silver";
}

/** @param {string} fen only its first field is read @returns {Placement} */
export function readPlacement(fen) {
  /** @type {Placement} */
  const placement = new Map();
  for (const [row, letters] of fen.split(" ")[0].split("/").entries()) {
    let file = 0;
    for (const letter of letters) {
      const role = ROLES[letter.toLowerCase()];
      const side = letter === letter.toLowerCase() ? "bronze" : "silver";
      if (role) placement.set(squareOf(file, 7 - row), `${side}-${role}`);
      file += role ? 1 : Number(letter);
    }
  }
  return placement;
}

/** @param {Placement} before @param {BoardMove} move @returns {Placement} */
export function afterMove(before, { uci, rook, capture }) {
  const after = new Map(before);
  /** @param {string} from @param {string} to @param {string} [role] */
  const carry = (from, to, role) => {
    const piece = before.get(from);
    after.delete(from);
    if (piece) after.set(to, role ? `${sideOf(piece)}-${role}` : piece);
  };
  if (capture) after.delete(capture.square);
  carry(uci.slice(0, 2), uci.slice(2, 4), ROLES[uci[4]]);
  if (rook) carry(rook.from, rook.to);
  return after;
}

/**
 * Follows the figures to a new placement, so that each glides from where it stood.
 * @param {Figure[]} figures
 * @param {Placement} placement
 * @returns {Figure[]} in a stable order, with those just taken
 */
export function follow(figures, placement) {
  const standing = figures.filter((figure) => figure.fate !== "taken");
  const stayed = standing.filter(({ piece, square }) => placement.get(square) === piece);
  const held = new Set(stayed.map(({ square }) => square));
  const left = new Set(standing.filter(({ square }) => !held.has(square)));
  const arrivals = [...placement].filter(([square]) => !held.has(square));
  if (left.size + arrivals.length === 0) return figures;
  const isMove = left.size + arrivals.length <= MOST_SQUARES_IN_A_MOVE;

  const moved = arrivals.map(([square, piece]) => {
    const promotes = isMove && /[18]$/.test(square);
    const origin =
      nearest(left, piece, square) ??
      (promotes ? nearest(left, `${sideOf(piece)}-pawn`, square) : undefined);
    if (!origin) return { id: ++lastId, piece, square };
    left.delete(origin);
    /** @type {Figure} */
    const figure = { id: origin.id, piece, square };
    return origin.piece === piece ? figure : { ...figure, fate: /** @type {const} */ ("promoted") };
  });
  const taken = isMove && moved.length === 1 ? [...left].map((f) => takenBy(f, moved[0])) : [];
  return [...stayed, ...moved, ...taken].sort((a, b) => a.id - b.id);
}

/** @param {Figure} victim @param {Figure} taker @returns {Figure} */
function takenBy(victim, taker) {
  const inPassing = roleOf(victim.piece) === "pawn" && distance(victim.square, taker.square) === 1;
  return { ...victim, fate: "taken", caughtOn: inPassing ? taker.square : undefined };
}

/** @param {Set<Figure>} figures @param {string} piece @param {string} square */
function nearest(figures, piece, square) {
  return [...figures]
    .filter((figure) => figure.piece === piece)
    .sort((a, b) => distance(a.square, square) - distance(b.square, square))
    .at(0);
}
