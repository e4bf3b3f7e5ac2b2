//! The search of captures alone, until the position is calm enough to evaluate.

use anneau_rules::Position;

use super::Technique;
use super::picker::{Picker, Threats, is_noisy};
use super::table::{Bound, Entry};
use super::worker::Worker;
use crate::exchange::{immediate_gain, wins_at_least};
use crate::score::{MATE, MATE_BOUND, MAX_PLY, is_mate};

/// What a capture may bring besides its victim.
const POSITIONAL_GAIN: i32 = 160;

impl Worker<'_> {
    pub(super) fn quiesce<const PV: bool>(
        &mut self,
        position: &Position,
        mut alpha: i32,
        beta: i32,
        ply: usize,
    ) -> i32 {
        if PV {
            self.frames[ply].line.clear();
            self.selective_depth = self.selective_depth.max(ply);
        }
        if self.aborted || ply > 0 && self.is_draw(position, ply) {
            return 0;
        }
        if ply >= MAX_PLY {
            return self.raw_eval(position);
        }
        let stored = self.shared.table.probe(position.hash(), ply);
        if let Some(entry) = stored
            && !PV
            && entry.settles(beta)
            && self.uses(Technique::TableCutoffs)
        {
            return entry.value;
        }

        let in_check = position.is_check();
        let was_pv = stored.is_some_and(|entry| entry.was_pv);
        let mut found = Entry {
            best: None,
            value: -MATE + ply as i32,
            eval: 0,
            depth: 0,
            bound: Bound::AtMost,
            was_pv,
        };
        let mut eval = 0;
        if !in_check {
            found.eval = stored.map_or_else(|| self.raw_eval(position), |entry| entry.eval);
            eval = self.adjusted(found.eval, position, ply);
            let refined = stored.filter(|entry| entry.settles(eval) && !is_mate(entry.value));
            found.value = refined.map_or(eval, |entry| entry.value);
            if found.value >= beta {
                if stored.is_none() {
                    self.shared.table.store(
                        position.hash(),
                        ply,
                        Entry { bound: Bound::Unknown, ..found },
                    );
                }
                return found.value;
            }
            alpha = alpha.max(found.value);
        }

        let first =
            stored.and_then(|entry| entry.best).filter(|&mv| in_check || is_noisy(position, mv));
        let mut picker = Picker::new(first, Threats::NONE);
        picker.skip_quiet = !in_check;
        while let Some(mv) = picker.next(self, position, ply) {
            if found.value > -MATE_BOUND && self.uses(Technique::ExchangePruning) {
                if picker.is_at_losing_captures() {
                    break;
                }
                let hope = eval + POSITIONAL_GAIN;
                if !in_check && hope <= alpha && !wins_at_least(position, mv, 1) {
                    found.value = found.value.max(hope);
                    continue;
                }
            }
            let child = position.play(mv);
            let hope = eval + POSITIONAL_GAIN + immediate_gain(position, mv) * 5 / 4;
            if !in_check && hope <= alpha && !child.is_check() {
                found.value = found.value.max(hope);
                continue;
            }
            self.enter(position, Some(mv), &child, ply);
            let value = -self.quiesce::<PV>(&child, -beta, -alpha, ply + 1);
            self.leave();
            if self.aborted {
                return 0;
            }
            // One way out of check is enough to know that this is no mate.
            picker.skip_quiet |= value > -MATE_BOUND;
            found.value = found.value.max(value);
            if value > alpha {
                (alpha, found.best) = (value, Some(mv));
                if PV {
                    self.extend_line(ply, mv);
                }
                if value >= beta {
                    found.bound = Bound::AtLeast;
                    break;
                }
            }
        }
        self.shared.table.store(position.hash(), ply, found);
        found.value
    }
}
