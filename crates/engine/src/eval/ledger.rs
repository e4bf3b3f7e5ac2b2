//! Where the evaluation writes what it finds.
//!
//! The terms are written once, against [`Ledger`]: the search sums them, the coach gets them by
//! name, and the tuner gets how many times each weight was used.

use super::pair::{Pair, pair};
use super::tables::{Account, Table};
use super::weights::WEIGHTS;

/// The phase with every piece on the board; it falls to 0 with kings and pawns alone.
pub const FULL_PHASE: i32 = 24;
/// The scale that leaves an advantage whole.
pub const FULL_SCALE: i32 = 128;
/// Danger costs its square over this in the middlegame...
pub const DANGER_SQUARE_DIVISOR: i32 = 512;
/// ...and itself over this in the endgame.
pub const DANGER_DIVISOR: i32 = 2;

/// One army's account.
pub(super) trait Ledger {
    fn add(&mut self, table: Table, index: usize, count: i32);

    #[inline(always)]
    fn note(&mut self, table: Table, index: usize) {
        self.add(table, index, 1);
    }

    #[inline(always)]
    fn note_if(&mut self, holds: bool, table: Table, index: usize) {
        self.add(table, index, i32::from(holds));
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sums {
    pub(super) worth: Pair,
    pub(super) danger: Pair,
    pub(super) scale: Pair,
}

impl Ledger for Sums {
    #[inline(always)]
    fn add(&mut self, table: Table, index: usize, count: i32) {
        debug_assert!(index < table.shape.size());
        let amount = WEIGHTS[table.start + index] * count;
        match table.account {
            Account::Worth(_) => self.worth += amount,
            Account::Danger => self.danger += amount,
            Account::Scale => self.scale += amount,
        }
    }
}

impl Sums {
    /// The army's worth, less the cost of the danger to its king.
    #[inline(always)]
    pub(super) fn net(&self) -> Pair {
        let (middlegame, endgame) = (self.danger.middlegame().max(0), self.danger.endgame().max(0));
        self.worth - pair(middlegame * middlegame / DANGER_SQUARE_DIVISOR, endgame / DANGER_DIVISOR)
    }
}

/// The first army's lead in centipawns.
#[inline(always)]
pub(super) fn balance(sums: &[Sums; 2], phase: i32) -> i32 {
    let lead = sums[0].net() - sums[1].net();
    let scaled = |half: fn(Pair) -> i32| {
        let leader = &sums[usize::from(half(lead) < 0)];
        half(lead) * half(leader.scale).max(0)
    };
    taper(pair(scaled(Pair::middlegame), scaled(Pair::endgame)), phase) / FULL_SCALE
}

#[inline(always)]
pub(super) fn taper(value: Pair, phase: i32) -> i32 {
    (value.middlegame() * phase + value.endgame() * (FULL_PHASE - phase)) / FULL_PHASE
}

/// Every use of a weight: its table, its index there, and how many times it counts.
pub(crate) type Entries = Vec<(Table, usize, i32)>;

impl Ledger for Entries {
    fn add(&mut self, table: Table, index: usize, count: i32) {
        if count != 0 {
            self.push((table, index, count));
        }
    }
}
