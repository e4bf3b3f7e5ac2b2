//! Castling's squares and rights.

use crate::{Bitboard, Side, Square, attacks};

/// The end of the rank toward which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Toward the h-file: `O-O`.
    Short,
    /// Toward the a-file: `O-O-O`.
    Long,
}

impl Wing {
    /// Short, then long.
    pub const ALL: [Wing; 2] = [Wing::Short, Wing::Long];

    /// Where the king starts and lands.
    #[inline(always)]
    pub const fn king_move(self, side: Side) -> (Square, Square) {
        let to = match self {
            Wing::Short => Square::G1,
            Wing::Long => Square::C1,
        };
        (Square::E1.relative(side), to.relative(side))
    }

    /// Where the rook starts and lands. It lands on the square that the king crosses.
    #[inline(always)]
    pub const fn rook_move(self, side: Side) -> (Square, Square) {
        let (from, to) = match self {
            Wing::Short => (Square::H1, Square::F1),
            Wing::Long => (Square::A1, Square::D1),
        };
        (from.relative(side), to.relative(side))
    }

    /// The wing on which a king of `side` would castle by going from one square to the other.
    #[inline]
    pub fn of_king_move(side: Side, from: Square, to: Square) -> Option<Wing> {
        Wing::ALL.into_iter().find(|wing| wing.king_move(side) == (from, to))
    }

    /// The squares between king and rook.
    #[inline(always)]
    pub(crate) fn gap(self, side: Side) -> Bitboard {
        attacks::between(self.king_move(side).0, self.rook_move(side).0)
    }

    /// The squares that the king crosses and lands on.
    #[inline(always)]
    pub(crate) fn king_path(self, side: Side) -> Bitboard {
        self.rook_move(side).1.bit() | self.king_move(side).1.bit()
    }
}

/// Which of the four castlings have a king and a rook that never moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CastlingRights(u8);

impl CastlingRights {
    /// Nobody may castle.
    pub const NONE: CastlingRights = CastlingRights(0);
    /// As a game begins.
    pub const ALL: CastlingRights = CastlingRights(15);

    #[inline(always)]
    const fn bit(side: Side, wing: Wing) -> u8 {
        1 << (2 * side as u8 + wing as u8)
    }

    /// Whether that army keeps the right on that wing.
    #[inline(always)]
    pub const fn has(self, side: Side, wing: Wing) -> bool {
        self.0 & CastlingRights::bit(side, wing) != 0
    }

    /// These rights and one more.
    pub const fn with(self, side: Side, wing: Wing) -> CastlingRights {
        CastlingRights(self.0 | CastlingRights::bit(side, wing))
    }

    /// What remains once a piece has left a square or been captured on it.
    #[inline(always)]
    pub(crate) fn after_touching(self, square: Square) -> CastlingRights {
        static KEPT: [u8; 64] = {
            let mut kept = [15; 64];
            let mut i = 0;
            while i < 4 {
                let (side, wing) = (Side::ALL[i / 2], Wing::ALL[i % 2]);
                kept[wing.king_move(side).0.index()] &= !CastlingRights::bit(side, wing);
                kept[wing.rook_move(side).0.index()] &= !CastlingRights::bit(side, wing);
                i += 1;
            }
            kept
        };
        CastlingRights(self.0 & KEPT[square.index()])
    }

    /// A number below 16.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize & 15
    }
}
