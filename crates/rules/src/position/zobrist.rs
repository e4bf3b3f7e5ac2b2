//! The random keys whose exclusive-or is a position's hash.

use crate::{CastlingRights, Role, Side, Square};

/// The seventh row of each army is for no piece, and holds zeros.
static PIECES: [[[u64; 64]; 7]; 2] = {
    let (keys, mut table) = (keys::<{ 2 * 6 * 64 }>(1), [[[0; 64]; 7]; 2]);
    let mut i = 0;
    while i < keys.len() {
        table[i / (6 * 64)][i / 64 % 6][i % 64] = keys[i];
        i += 1;
    }
    table
};
static CASTLING: [u64; 16] = keys(2);
static EN_PASSANT: [u64; 8] = keys(3);

pub(super) const BRONZE_TO_MOVE: u64 = keys::<1>(4)[0];

/// The SplitMix64 sequence, from a seed far from the others.
const fn keys<const N: usize>(seed: u64) -> [u64; N] {
    let mut keys = [0; N];
    let mut i = 0;
    while i < N {
        let mut z = ((seed << 32) + i as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[i] = z ^ (z >> 31);
        i += 1;
    }
    keys
}

#[inline(always)]
pub(super) fn piece(side: Side, role: impl Into<Option<Role>>, square: Square) -> u64 {
    PIECES[side.index()][role.into().map_or(6, Role::index)][square.index()]
}

#[inline(always)]
pub(super) fn castling(rights: CastlingRights) -> u64 {
    CASTLING[rights.index()]
}

#[inline(always)]
pub(super) fn en_passant(square: Square) -> u64 {
    EN_PASSANT[usize::from(square.file())]
}
