//! The small tables, computed by the compiler.

use crate::{Bitboard, Side, Square};

type Step = (i8, i8);
type BySquare<T> = [T; 64];

const KING_STEPS: [Step; 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
const KNIGHT_STEPS: [Step; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub(super) static PAWN: [BySquare<Bitboard>; 2] =
    [reach(&[(-1, 1), (1, 1)], 1), reach(&[(-1, -1), (1, -1)], 1)];
pub(super) static KNIGHT: BySquare<Bitboard> = reach(&KNIGHT_STEPS, 1);
pub(super) static KING: BySquare<Bitboard> = reach(&KING_STEPS, 1);
pub(super) static STRAIGHT_RAYS: BySquare<Bitboard> = reach(KING_STEPS.split_at(4).0, 7);
pub(super) static DIAGONAL_RAYS: BySquare<Bitboard> = reach(KING_STEPS.split_at(4).1, 7);
pub(super) static RISING_DIAGONAL: BySquare<Bitboard> = reach(&[(1, 1), (-1, -1)], 7);
pub(super) static BETWEEN: BySquare<BySquare<Bitboard>> = aligned_pairs(false);
pub(super) static LINE: BySquare<BySquare<Bitboard>> = aligned_pairs(true);

const fn ray(mut from: Square, (files, ranks): Step, mut length: u8) -> u64 {
    let mut squares = 0;
    while length > 0 {
        let Some(next) = from.offset(files, ranks) else { break };
        squares |= next.bit().0;
        (from, length) = (next, length - 1);
    }
    squares
}

const fn reach(steps: &[Step], length: u8) -> BySquare<Bitboard> {
    let mut table = [Bitboard::EMPTY; 64];
    let mut i = 0;
    while i < 64 * steps.len() {
        table[i % 64].0 |= ray(Square::from_index(i), steps[i / 64], length);
        i += 1;
    }
    table
}

/// For two squares in line, the whole line or only what lies between them.
const fn aligned_pairs(whole_line: bool) -> BySquare<BySquare<Bitboard>> {
    let mut table = [[Bitboard::EMPTY; 64]; 64];
    let mut i = 0;
    while i < 64 * KING_STEPS.len() {
        let (from, (files, ranks)) = (Square::from_index(i), KING_STEPS[i / 64]);
        let line = from.bit().0 | ray(from, (files, ranks), 7) | ray(from, (-files, -ranks), 7);
        let (mut to, mut passed) = (from, 0);
        while let Some(next) = to.offset(files, ranks) {
            table[from.index()][next.index()].0 = if whole_line { line } else { passed };
            passed |= next.bit().0;
            to = next;
        }
        i += 1;
    }
    table
}

/// By army, role and target: where a plain move starts, then where a capture does.
pub(super) static APPROACHES: [[BySquare<[Bitboard; 2]>; 6]; 2] = {
    let mut table = [[[[Bitboard::EMPTY; 2]; 64]; 6]; 2];
    let mut i = 0;
    while i < 2 * 64 {
        let (side, to) = (i / 64, i % 64);
        let steps =
            if Square::from_index(to).relative(Side::ALL[side]).rank() == 3 { 2 } else { 1 };
        let behind = Bitboard(ray(Square::from_index(to), (0, [-1, 1][side]), steps));
        table[side][0][to] = [behind, PAWN[1 - side][to]];
        let (diagonal, straight) = (DIAGONAL_RAYS[to], STRAIGHT_RAYS[to]);
        let others = [KNIGHT[to], diagonal, straight, Bitboard(diagonal.0 | straight.0), KING[to]];
        let mut role = 1;
        while role < 6 {
            table[side][role][to] = [others[role - 1]; 2];
            role += 1;
        }
        i += 1;
    }
    table
};

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct ThreatOrigins {
    pub knights: Bitboard,
    pub diagonal: Bitboard,
    pub straight: Bitboard,
}

pub(super) static THREAT_ORIGINS: BySquare<ThreatOrigins> = {
    let none = Bitboard::EMPTY;
    let mut table = [ThreatOrigins { knights: none, diagonal: none, straight: none }; 64];
    let mut king = 0;
    while king < 64 {
        let mut targets = KING[king];
        if matches!(Square::from_index(king), Square::E1 | Square::E8) {
            targets.0 |= 1 << (king - 2) | 1 << (king + 2);
        }
        while let Some(target) = targets.first() {
            table[king].knights.0 |= KNIGHT[target.index()].0;
            table[king].diagonal.0 |= DIAGONAL_RAYS[target.index()].0;
            table[king].straight.0 |= STRAIGHT_RAYS[target.index()].0;
            targets.0 ^= target.bit().0;
        }
        king += 1;
    }
    table
};
