//! Solves one table backward from the mates, the captures and the pawn moves.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use anneau_rules::{Bitboard, Side};

use super::placing::{Material, Placing};
use crate::eval::geometry::around;

type Tables = BTreeMap<Material, Arc<Table>>;

static SOLVED: Mutex<Tables> = Mutex::new(BTreeMap::new());

/// For each placing, squares of the defender's king.
pub(super) struct Table {
    /// Where he does not lose with the attacker to move.
    holds: Vec<Bitboard>,
    /// Where he loses with his own army to move.
    losses: Vec<Bitboard>,
}

impl Table {
    /// Two threads may solve the same table at once, which wastes time and harms nothing.
    pub(super) fn of(placing: &Placing) -> Arc<Table> {
        let solved = || SOLVED.lock().unwrap_or_else(PoisonError::into_inner);
        let known = solved().get(&placing.material()).cloned();
        known.unwrap_or_else(|| {
            let table = Arc::new(Table::solve(placing));
            solved().insert(placing.material(), table.clone());
            table
        })
    }

    pub(super) fn holds(&self, placing: &Placing) -> Bitboard {
        let (index, mirror) = placing.slot();
        mirror.of(self.holds[index])
    }

    pub(super) fn losses(&self, placing: &Placing) -> Bitboard {
        let (index, mirror) = placing.slot();
        mirror.of(self.losses[index])
    }

    fn solve(any: &Placing) -> Table {
        let empty = vec![Bitboard::EMPTY; any.table_size()];
        let (mut table, mut at_risk) =
            (Table { holds: empty.clone(), losses: empty.clone() }, empty);
        let mut later = Later::default();
        for (index, risk) in at_risk.iter_mut().enumerate() {
            if let Some(placing) = any.at(index) {
                table.holds[index] = placing.unattacked() & !later.wins(&placing);
                *risk = later.at_risk(&placing);
            }
        }
        while table.spread_losses(any, &mut at_risk) {}
        table
    }

    /// One pass. A position whose every move loses is lost, and every move into it wins.
    fn spread_losses(&mut self, any: &Placing, at_risk: &mut [Bitboard]) -> bool {
        let mut has_spread = false;
        for (index, risk) in at_risk.iter_mut().enumerate() {
            let mut lost = *risk & !around(self.holds[index]);
            let Some(placing) = lost.any().then(|| any.at(index)).flatten() else { continue };
            placing.quiet_steps(Side::Bronze, |next, crossed| lost &= !self.holds(next) | crossed);
            if lost.any() {
                has_spread = true;
                self.losses[index] |= lost;
                *risk &= !lost;
                placing.quiet_steps(Side::Silver, |earlier, crossed| {
                    let (index, mirror) = earlier.slot();
                    self.holds[index] &= !mirror.of(lost & !crossed);
                });
            }
        }
        has_spread
    }
}

/// The tables that captures and pawn moves lead to, at hand without the lock.
#[derive(Default)]
struct Later(Tables);

impl Later {
    fn table(&mut self, placing: &Placing) -> &Table {
        self.0.entry(placing.material()).or_insert_with(|| Table::of(placing))
    }

    /// Where a capture or a pawn move wins.
    fn wins(&mut self, placing: &Placing) -> Bitboard {
        let mut wins = Bitboard::EMPTY;
        placing.final_steps(Side::Silver, |step| {
            let saved = step.en_passant.map_or(Bitboard::EMPTY, |it| self.table(&it).holds(&it));
            wins |= self.table(&step.next).losses(&step.next) & !step.crossed & !saved;
        });
        wins
    }

    /// Where the defender, to move, is not stalemated, and no capture or pawn move saves him.
    fn at_risk(&mut self, placing: &Placing) -> Bitboard {
        let mut plays_on = placing.attacked() | around(placing.unattacked());
        let mut saved = Bitboard::EMPTY;
        for (square, next) in placing.loose_men() {
            plays_on |= around(square.bit());
            saved |= around(square.bit() & self.table(&next).holds(&next));
        }
        placing.final_steps(Side::Bronze, |step| {
            let lost = step.en_passant.map_or(Bitboard::EMPTY, |it| self.table(&it).losses(&it));
            plays_on |= step.next.unattacked() & !step.crossed;
            saved |= self.table(&step.next).holds(&step.next) & !step.crossed & !lost;
        });
        if (placing.room() & !plays_on).any() {
            placing.quiet_steps(Side::Bronze, |next, crossed| {
                plays_on |= next.unattacked() & !crossed;
            });
        }
        placing.room() & plays_on & !saved
    }
}
