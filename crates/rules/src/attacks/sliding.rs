//! Rook and bishop attacks by magic multiplication, which is quick on every processor.

use crate::{Bitboard, Square};

#[repr(align(32))]
struct Magic {
    mask: u64,
    multiplier: u64,
    /// In bytes.
    offset: usize,
    shift: u32,
}

include!(concat!(env!("OUT_DIR"), "/magics.rs"));

static TABLE: [u64; TABLE_LEN] =
    as_words(*include_bytes!(concat!(env!("OUT_DIR"), "/sliding_attacks.bin")));

const fn as_words(bytes: [u8; TABLE_LEN * 8]) -> [u64; TABLE_LEN] {
    // SAFETY: the sizes match, or this would not compile, and any bits are a valid `u64`.
    unsafe { std::mem::transmute(bytes) }
}

impl Magic {
    #[inline(always)]
    fn attacks(&self, occupied: Bitboard) -> Bitboard {
        let hash = (occupied.0 & self.mask).wrapping_mul(self.multiplier).wrapping_shr(self.shift);
        // SAFETY: the build script reserves `1 << (64 - shift)` entries from `offset`.
        Bitboard(unsafe { *TABLE.as_ptr().byte_add(self.offset).add(hash as usize) })
    }
}

/// A rook's squares, up to and including the first occupied one each way.
#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    ROOK_MAGICS[from.index()].attacks(occupied)
}

/// A bishop's squares, up to and including the first occupied one each way.
#[inline(always)]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    BISHOP_MAGICS[from.index()].attacks(occupied)
}
