//! Sets of squares.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::{Side, Square};

/// A set of squares, one bit each. It iterates from a1 to h8.
///
/// ```
/// use anneau_rules::{Bitboard, Square};
///
/// let corners = (Bitboard::file(0) | Bitboard::file(7)) & Bitboard::END_RANKS;
/// let light: Vec<Square> = (corners & Bitboard::LIGHT).into_iter().collect();
/// assert_eq!(light, [Square::H1, Square::A8]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Bitboard = Bitboard(0);
    /// Every square.
    pub const ALL: Bitboard = Bitboard(!0);
    /// The squares of h1's colour.
    pub const LIGHT: Bitboard = Bitboard(0x55aa_55aa_55aa_55aa);
    /// The first and eighth ranks.
    pub const END_RANKS: Bitboard = Bitboard(0xff00_0000_0000_00ff);

    /// A whole file, 0 being the a-file.
    #[inline(always)]
    pub const fn file(file: u8) -> Bitboard {
        Bitboard(0x0101_0101_0101_0101 << (file & 7))
    }

    /// A whole rank, 0 being the first.
    #[inline(always)]
    pub const fn rank(rank: u8) -> Bitboard {
        Bitboard(0xff << (8 * (rank & 7)))
    }

    /// Whether it holds no square.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds a square.
    #[inline(always)]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    /// Whether it holds two squares or more.
    #[inline(always)]
    pub const fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// How many squares it holds.
    #[inline(always)]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it holds that square.
    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit().0 != 0
    }

    /// Its square nearest to a1 in the numbering.
    #[inline(always)]
    pub const fn first(self) -> Option<Square> {
        if self.any() { Some(Square::from_index(self.0.trailing_zeros() as usize)) } else { None }
    }

    /// Its square nearest to h8 in the numbering.
    #[inline(always)]
    pub const fn last(self) -> Option<Square> {
        if self.any() { Some(Square::from_index(self.0.ilog2() as usize)) } else { None }
    }

    /// Its square, if it holds exactly one.
    #[inline(always)]
    pub const fn single(self) -> Option<Square> {
        if self.several() { None } else { self.first() }
    }

    /// Each square moved one rank the way that the pawns of `side` go.
    #[inline(always)]
    pub const fn forward(self, side: Side) -> Bitboard {
        match side {
            Side::Silver => Bitboard(self.0 << 8),
            Side::Bronze => Bitboard(self.0 >> 8),
        }
    }

    /// Each square moved one file toward the a-file.
    #[inline(always)]
    pub const fn toward_a(self) -> Bitboard {
        Bitboard((self.0 & !Bitboard::file(0).0) >> 1)
    }

    /// Each square moved one file toward the h-file.
    #[inline(always)]
    pub const fn toward_h(self) -> Bitboard {
        Bitboard((self.0 & !Bitboard::file(7).0) << 1)
    }

    /// The set as `side` sees it: itself for silver, with the ranks reversed for bronze.
    #[inline(always)]
    pub const fn relative(self, side: Side) -> Bitboard {
        match side {
            Side::Silver => self,
            Side::Bronze => Bitboard(self.0.swap_bytes()),
        }
    }
}

macro_rules! set_operator {
    ($trait:ident, $method:ident, $assign_trait:ident, $assign:ident) => {
        impl $trait for Bitboard {
            type Output = Bitboard;

            #[inline(always)]
            fn $method(self, other: Bitboard) -> Bitboard {
                Bitboard(self.0.$method(other.0))
            }
        }

        impl $assign_trait for Bitboard {
            #[inline(always)]
            fn $assign(&mut self, other: Bitboard) {
                self.0.$assign(other.0);
            }
        }
    };
}

set_operator!(BitAnd, bitand, BitAndAssign, bitand_assign);
set_operator!(BitOr, bitor, BitOrAssign, bitor_assign);
set_operator!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl Not for Bitboard {
    type Output = Bitboard;

    #[inline(always)]
    fn not(self) -> Bitboard {
        Bitboard(!self.0)
    }
}

impl FromIterator<Square> for Bitboard {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Bitboard {
        squares.into_iter().fold(Bitboard::EMPTY, |set, square| set | square.bit())
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The squares of a [`Bitboard`], from a1 to h8.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0.wrapping_sub(1);
        Some(square)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}
