//! The squares that a piece attacks, and the lines between squares, read from tables.
//!
//! ```
//! use anneau_rules::{Square, attacks};
//!
//! let seen = attacks::rook(Square::A1, Square::A3.bit() | Square::B1.bit());
//! assert_eq!(seen, [Square::B1, Square::A2, Square::A3].into_iter().collect());
//! ```

mod sliding;
mod tables;

pub use sliding::{bishop, rook};

use crate::{Bitboard, Piece, Role, Side, Square};

/// The one or two squares where a pawn of `side` captures.
#[inline(always)]
pub fn pawn(side: Side, from: Square) -> Bitboard {
    tables::PAWN[side.index()][from.index()]
}

/// Every square that a set of pawns attacks.
#[inline(always)]
pub fn pawns(side: Side, pawns: Bitboard) -> Bitboard {
    let ahead = pawns.forward(side);
    ahead.toward_a() | ahead.toward_h()
}

/// A knight's squares.
#[inline(always)]
pub fn knight(from: Square) -> Bitboard {
    tables::KNIGHT[from.index()]
}

/// A king's squares.
#[inline(always)]
pub fn king(from: Square) -> Bitboard {
    tables::KING[from.index()]
}

/// A queen's squares, up to and including the first occupied one each way.
#[inline(always)]
pub fn queen(from: Square, occupied: Bitboard) -> Bitboard {
    rook(from, occupied) | bishop(from, occupied)
}

/// The squares that any piece attacks.
#[inline(always)]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.side, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => queen(from, occupied),
        Role::King => king(from),
    }
}

/// A rook's squares on an empty board.
#[inline(always)]
pub fn straight_rays(from: Square) -> Bitboard {
    tables::STRAIGHT_RAYS[from.index()]
}

/// A bishop's squares on an empty board.
#[inline(always)]
pub fn diagonal_rays(from: Square) -> Bitboard {
    tables::DIAGONAL_RAYS[from.index()]
}

/// The squares strictly between two squares of one rank, file or diagonal; otherwise none.
#[inline(always)]
pub fn between(a: Square, b: Square) -> Bitboard {
    tables::BETWEEN[a.index()][b.index()]
}

/// The whole rank, file or diagonal through two different squares; otherwise no square.
#[inline(always)]
pub fn line(a: Square, b: Square) -> Bitboard {
    tables::LINE[a.index()][b.index()]
}

/// The squares from which a piece could go to `to`, or capture there, with nothing in its way.
#[inline(always)]
pub(crate) fn approaches(side: Side, role: Role, captures: bool, to: Square) -> Bitboard {
    tables::APPROACHES[side.index()][role.index()][to.index()][usize::from(captures)]
}

/// Those of `squares` with nothing between them and `target`. It reads far less memory than
/// [`queen`], and is meant for none, one or two squares.
#[inline(always)]
pub(crate) fn in_sight(target: Square, squares: Bitboard, occupied: Bitboard) -> Bitboard {
    let (mut left, mut seen) = (squares.0, 0);
    let mut look = || {
        let square = Square::from_index(left.trailing_zeros() as usize);
        let is_open = (between(target, square) & occupied).is_empty();
        seen |= std::hint::select_unpredictable(is_open, left & left.wrapping_neg(), 0);
        left &= left.wrapping_sub(1);
        left != 0
    };
    // Always looking twice costs less than guessing whether there is one rook or two.
    look();
    while look() {}
    Bitboard(seen)
}

/// The diagonal through a square that runs the way of a1 to h8, without that square.
#[inline(always)]
pub(crate) fn rising_diagonal(through: Square) -> Bitboard {
    tables::RISING_DIAGONAL[through.index()]
}

/// The squares from which a piece could attack a square that a king on `king` may go to.
#[inline(always)]
pub(crate) fn threat_origins(king: Square) -> &'static tables::ThreatOrigins {
    &tables::THREAT_ORIGINS[king.index()]
}
