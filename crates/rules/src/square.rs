//! The 64 squares.

use std::fmt;

use crate::{Bitboard, Side};

/// A square, numbered from a1 = 0 along the ranks to h8 = 63. Files and ranks count from 0.
///
/// ```
/// use anneau_rules::Square;
///
/// let square = Square::from_name("e4").unwrap();
/// assert_eq!((square.file(), square.rank()), (4, 3));
/// assert_eq!(square.offset(1, 2), Some(Square::F6));
/// assert_eq!(square.to_string(), "e4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Square {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
}

impl Square {
    /// The square of that number, taken modulo 64.
    #[inline(always)]
    pub const fn from_index(index: usize) -> Square {
        // SAFETY: the enum is `repr(u8)`, and has a variant for each number below 64.
        unsafe { std::mem::transmute::<u8, Square>(index as u8 & 63) }
    }

    /// The square on that file and rank, each taken modulo 8.
    #[inline(always)]
    pub const fn new(file: u8, rank: u8) -> Square {
        Square::from_index(((rank & 7) * 8 + (file & 7)) as usize)
    }

    /// Reads a name such as `e4`.
    pub const fn from_name(name: &str) -> Option<Square> {
        Square::from_ascii(name.as_bytes())
    }

    #[inline(always)]
    pub(crate) const fn from_ascii(name: &[u8]) -> Option<Square> {
        match *name {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Some(Square::new(file - b'a', rank - b'1')),
            _ => None,
        }
    }

    /// Its number, below 64.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// 0 for the a-file, up to 7.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self as u8 & 7
    }

    /// 0 for the first rank, up to 7.
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self as u8 >> 3
    }

    /// The file's letter.
    pub const fn file_char(self) -> char {
        (b'a' + self.file()) as char
    }

    /// The rank's digit.
    pub const fn rank_char(self) -> char {
        (b'1' + self.rank()) as char
    }

    /// The square as `side` sees it: itself for silver, with the ranks reversed for bronze.
    #[inline(always)]
    pub const fn relative(self, side: Side) -> Square {
        Square::from_index(self.index() ^ (56 * side.index()))
    }

    /// The square that many files and ranks away, if the board reaches that far.
    #[inline]
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        let (file, rank) = (self.file() as i16 + files as i16, self.rank() as i16 + ranks as i16);
        match (file, rank) {
            (0..8, 0..8) => Some(Square::new(file as u8, rank as u8)),
            _ => None,
        }
    }

    /// Moves along the numbering, for callers who know that they stay on the board.
    #[inline(always)]
    pub(crate) const fn shifted(self, delta: i8) -> Square {
        Square::from_index(self.index().wrapping_add_signed(delta as isize))
    }

    /// How many steps a king needs to get there on an empty board.
    #[inline]
    pub fn distance(self, other: Square) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    /// Whether it has the colour of h1.
    #[inline]
    pub const fn is_light(self) -> bool {
        Bitboard::LIGHT.contains(self)
    }

    /// The set of this square alone.
    #[inline(always)]
    pub const fn bit(self) -> Bitboard {
        Bitboard(1 << self as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_char(), self.rank_char())
    }
}
