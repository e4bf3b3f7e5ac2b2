//! Legal moves, and lists of them.

use std::fmt;
use std::mem::MaybeUninit;
use std::num::NonZeroU16;
use std::ops::{Deref, DerefMut};

use crate::{Bitboard, Role, Side, Square, UciMove, Wing};

/// A move that a [`Position`](crate::Position) found legal, in 16 bits. It displays as UCI.
///
/// Castling is the king's move of two squares. `Option<Move>` also takes 16 bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Move(NonZeroU16);

// Six bits for each square, then the kind. One kind bit is always set, so no move is zero.
const PLAIN: u16 = 1 << 12;
const CASTLE: u16 = 2 << 12;
const EN_PASSANT: u16 = 3 << 12;
const PROMOTION: u16 = 4 << 12;
const KIND: u16 = 15 << 12;

impl Move {
    #[inline(always)]
    const fn pack(from: Square, to: Square, kind: u16) -> Move {
        Move(NonZeroU16::new(kind | (from as u16) << 6 | to as u16).expect("no kind is zero"))
    }

    #[inline(always)]
    pub(crate) const fn plain(from: Square, to: Square) -> Move {
        Move::pack(from, to, PLAIN)
    }

    #[inline(always)]
    pub(crate) const fn castle(side: Side, wing: Wing) -> Move {
        let (from, to) = wing.king_move(side);
        Move::pack(from, to, CASTLE)
    }

    #[inline(always)]
    pub(crate) const fn en_passant(from: Square, to: Square) -> Move {
        Move::pack(from, to, EN_PASSANT)
    }

    /// `role` is one of [`Role::PROMOTIONS`].
    #[inline(always)]
    pub(crate) const fn promoting(from: Square, to: Square, role: Role) -> Move {
        Move::pack(from, to, PROMOTION | ((role as u16).wrapping_sub(1) & 3) << 12)
    }

    /// The move as a number, never zero, for a table.
    #[inline(always)]
    pub const fn to_bits(self) -> u16 {
        self.0.get()
    }

    /// The inverse of [`Move::to_bits`]; `None` for bits that no move has, such as zero.
    ///
    /// Ask [`Position::is_legal`](crate::Position::is_legal) before playing the result.
    #[inline(always)]
    pub const fn from_bits(bits: u16) -> Option<Move> {
        match NonZeroU16::new(bits) {
            Some(packed) if bits >= PLAIN && bits < 2 * PROMOTION => Some(Move(packed)),
            _ => None,
        }
    }

    /// The square that the piece leaves.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::from_index(self.to_bits() as usize >> 6)
    }

    /// The square where it lands.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::from_index(self.to_bits() as usize)
    }

    /// What the pawn becomes.
    #[inline(always)]
    pub const fn promotion(self) -> Option<Role> {
        if self.to_bits() < PROMOTION {
            return None;
        }
        Some(Role::ALL[(self.to_bits() as usize >> 12 & 3) + 1])
    }

    /// The wing, if the move castles.
    #[inline(always)]
    pub const fn castling(self) -> Option<Wing> {
        if self.to_bits() & KIND != CASTLE {
            return None;
        }
        Some(if self.to().file() > 4 { Wing::Short } else { Wing::Long })
    }

    /// Where the rook starts and lands, if the move castles.
    #[inline]
    pub fn rook_hop(self) -> Option<(Square, Square)> {
        let side = if self.from().rank() == 0 { Side::Silver } else { Side::Bronze };
        Some(self.castling()?.rook_move(side))
    }

    /// Whether it captures en passant.
    #[inline(always)]
    pub const fn is_en_passant(self) -> bool {
        self.to_bits() & KIND == EN_PASSANT
    }

    /// Where its victim stands if it captures: [`Move::to`], except en passant.
    #[inline(always)]
    pub const fn capture_square(self) -> Square {
        if self.is_en_passant() {
            Square::new(self.to().file(), self.from().rank())
        } else {
            self.to()
        }
    }

    /// Neither castling, en passant nor a promotion.
    #[inline(always)]
    pub(crate) const fn is_plain(self) -> bool {
        self.to_bits() < CASTLE
    }

    /// Its two squares and its promotion.
    pub const fn uci(self) -> UciMove {
        UciMove { from: self.from(), to: self.to(), promotion: self.promotion() }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.uci().fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}

/// Real games stay under 219 moves, but a FEN may hold fifteen queens of 27 moves each, and a king.
const CAPACITY: usize = 15 * 27 + 8;

/// The moves of one position, on the stack. It is used as a slice.
#[derive(Clone)]
pub struct MoveList {
    len: usize,
    /// With spare room for one more set of squares, so that a set needs only one check.
    moves: [MaybeUninit<Move>; CAPACITY + 64],
}

impl MoveList {
    /// An empty list.
    #[inline(always)]
    pub const fn new() -> MoveList {
        MoveList { len: 0, moves: [const { MaybeUninit::uninit() }; CAPACITY + 64] }
    }

    /// Appends a move.
    ///
    /// # Panics
    ///
    /// When the list holds more moves than any position has.
    #[inline(always)]
    pub fn push(&mut self, mv: Move) {
        self.moves[self.len].write(mv);
        self.len += 1;
    }

    /// Appends one move for each square.
    #[inline(always)]
    pub(crate) fn push_each(&mut self, targets: Bitboard, move_to: impl Fn(Square) -> Move) {
        let mut len = self.len;
        assert!(len <= CAPACITY);
        for to in targets {
            // SAFETY: 64 entries follow `CAPACITY`, and a set has no more squares than that.
            unsafe { self.moves.get_unchecked_mut(len) }.write(move_to(to));
            len += 1;
        }
        self.len = len;
    }

    /// Keeps the moves that pass a test, in order.
    pub fn retain(&mut self, mut keep: impl FnMut(Move) -> bool) {
        *self = self.iter().copied().filter(|&mv| keep(mv)).collect();
    }
}

impl Default for MoveList {
    fn default() -> MoveList {
        MoveList::new()
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline(always)]
    fn deref(&self) -> &[Move] {
        // SAFETY: the two ways to push have written the first `len` entries.
        unsafe { std::slice::from_raw_parts(self.moves.as_ptr().cast(), self.len) }
    }
}

impl DerefMut for MoveList {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Move] {
        // SAFETY: the two ways to push have written the first `len` entries.
        unsafe { std::slice::from_raw_parts_mut(self.moves.as_mut_ptr().cast(), self.len) }
    }
}

impl FromIterator<Move> for MoveList {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> MoveList {
        let mut list = MoveList::new();
        moves.into_iter().for_each(|mv| list.push(mv));
        list
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = Move;
    type IntoIter = std::iter::Copied<std::slice::Iter<'a, Move>>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.iter().copied()
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct Moves {
    list: MoveList,
    next: usize,
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline(always)]
    fn into_iter(self) -> Moves {
        Moves { list: self, next: 0 }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let mv = *self.list.get(self.next)?;
        self.next += 1;
        Some(mv)
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}
