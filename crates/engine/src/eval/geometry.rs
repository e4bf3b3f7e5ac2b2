//! Shapes on the board, for an army that moves up it.

use anneau_rules::{Bitboard, Square};

const A_FILE: u64 = 0x0101_0101_0101_0101;
pub(super) const QUEEN_WING: Bitboard = files(0, 3);
pub(super) const CENTRE: Bitboard = Bitboard(files(3, 4).0 & ranks(3, 4).0);

/// From `first` to `last` included, counted from zero.
pub(super) const fn files(first: usize, last: usize) -> Bitboard {
    Bitboard(A_FILE * ((2 << last) - (1 << first)))
}

/// From `first` to `last` included, counted from zero.
pub(super) const fn ranks(first: usize, last: usize) -> Bitboard {
    Bitboard(u64::MAX << (8 * first) & u64::MAX >> (56 - 8 * last))
}

pub(super) fn file_index(square: Square) -> usize {
    square.index() % 8
}

pub(super) fn rank_index(square: Square) -> usize {
    square.index() / 8
}

pub(super) fn file_of(square: Square) -> Bitboard {
    Bitboard(A_FILE << file_index(square))
}

/// 0 for the first and last files or ranks, 3 for the middle ones.
pub(super) fn from_edge(index: usize) -> usize {
    index.min(7 - index)
}

/// From 0 in the centre to 6 in a corner.
pub(super) fn from_centre(square: Square) -> i32 {
    (6 - from_edge(file_index(square)) - from_edge(rank_index(square))) as i32
}

/// In king's steps, from a table: the evaluation asks dozens of times.
pub(super) fn distance(a: Square, b: Square) -> i32 {
    i32::from(DISTANCES[a.index()][b.index()])
}

static DISTANCES: [[u8; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut pair: usize = 0;
    while pair < 64 * 64 {
        let (a, b) = (pair / 64, pair % 64);
        let (across, along) = ((a % 8).abs_diff(b % 8), (a / 8).abs_diff(b / 8));
        table[a][b] = if across > along { across } else { along } as u8;
        pair += 1;
    }
    table
};

/// The squares of the same colour.
pub(super) fn colour_of(square: Square) -> Bitboard {
    if square.is_light() { Bitboard::LIGHT } else { !Bitboard::LIGHT }
}

pub(super) fn up(set: Bitboard) -> Bitboard {
    Bitboard(set.0 << 8)
}

pub(super) fn down(set: Bitboard) -> Bitboard {
    Bitboard(set.0 >> 8)
}

pub(super) fn left(set: Bitboard) -> Bitboard {
    set.toward_a()
}

pub(super) fn right(set: Bitboard) -> Bitboard {
    set.toward_h()
}

pub(super) fn beside(set: Bitboard) -> Bitboard {
    left(set) | right(set)
}

/// Every square a king's step away from one of the set.
pub(crate) fn around(set: Bitboard) -> Bitboard {
    let row = set | beside(set);
    beside(set) | up(row) | down(row)
}

/// Every square above one of the set.
pub(super) fn above(set: Bitboard) -> Bitboard {
    Bitboard([8, 16, 32].iter().fold(set.0 << 8, |bits, shift| bits | bits << shift))
}

/// Every square below one of the set.
pub(super) fn below(set: Bitboard) -> Bitboard {
    Bitboard([8, 16, 32].iter().fold(set.0 >> 8, |bits, shift| bits | bits >> shift))
}

/// The set as the other army sees it.
pub(super) fn flip(set: Bitboard) -> Bitboard {
    Bitboard(set.0.swap_bytes())
}

#[inline(always)]
pub(super) fn count(set: Bitboard) -> i32 {
    set.0.count_ones() as i32
}
