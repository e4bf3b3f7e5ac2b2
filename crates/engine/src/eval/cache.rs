//! The sums of the pawn and king terms, kept from one position to the next.

use super::army::Army;
use super::ledger::Sums;
use super::pair::Pair;
use super::pawns;

const INDEX_BITS: u32 = 13;

/// The whole of what the terms depend on, so that a hit is never false.
type Key = [u64; 3];

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Slot {
    key: Key,
    worth_and_danger: [(Pair, Pair); 2],
}

pub(super) struct PawnCache(Vec<Slot>);

impl PawnCache {
    pub(super) fn new() -> PawnCache {
        PawnCache(vec![Slot::default(); 1 << INDEX_BITS])
    }

    #[inline(always)]
    pub(super) fn sums(&mut self, armies: &[Army; 2], enemies: &[Army; 2]) -> [Sums; 2] {
        let king = |army: &Army| army.castles.0 << 8 | (army.king.index() as u64 + 1);
        let key = [armies[0].pawns.0, armies[1].pawns.0, king(&armies[0]) << 16 | king(&armies[1])];
        let slot = &mut self.0[crate::digest(key, INDEX_BITS)];
        if slot.key != key {
            slot.key = key;
            for side in 0..2 {
                let mut sums = Sums::default();
                pawns::weigh(&armies[side], &enemies[side], &mut sums);
                slot.worth_and_danger[side] = (sums.worth, sums.danger);
            }
        }
        let sums = |(worth, danger)| Sums { worth, danger, ..Sums::default() };
        [sums(slot.worth_and_danger[0]), sums(slot.worth_and_danger[1])]
    }
}
