//! Iterative deepening over the moves of the root.

use std::cmp::Reverse;

use anneau_rules::{Move, Position};

use super::Technique;
use super::node::Task;
use super::picker::{Picker, Threats};
use super::worker::Worker;
use crate::score::{INFINITE, MATE, is_mate};
use crate::{Analysis, Limits, Score, ScoredLine};

const MAX_DEPTH: u32 = 100;
/// Half the width of the first aspiration window, in centipawns.
const FIRST_WINDOW: i32 = 14;

struct RootMove {
    /// Starts with the move.
    line: Vec<Move>,
    /// From the last pass; `-INFINITE` if the move did not beat alpha.
    value: i32,
    /// From the last pass in which it did.
    known_value: i32,
}

impl RootMove {
    fn to_line(&self) -> ScoredLine {
        ScoredLine { moves: self.line.clone(), score: Score::from_value(self.known_value) }
    }
}

impl Worker<'_> {
    pub(super) fn deepen(
        &mut self,
        position: &Position,
        limits: &Limits,
        on_depth: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let mut moves = self.root_moves(position, &limits.root_moves);
        let mut analysis = Analysis::default();
        let Some(first) = moves.first() else { return analysis };
        let guess = Score::Centipawns(self.raw_eval(position));
        analysis.lines.push(ScoredLine { moves: first.line.clone(), score: guess });
        let wanted = limits.lines.clamp(1, moves.len());
        let allowance = self.shared.allowance;

        for depth in 1..=limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            self.root_depth = depth as i32;
            for rank in 0..wanted {
                self.aspire(position, &mut moves[rank..]);
                if self.aborted {
                    // A move that took the lead at the unfinished depth is the better bet.
                    if wanted == 1 && Some(moves[0].line[0]) != analysis.best_move() {
                        analysis.lines = vec![moves[0].to_line()];
                    }
                    return Analysis { nodes: self.all_nodes(), ..analysis };
                }
                moves[..=rank].sort_by_key(|root| Reverse(root.value));
            }

            analysis = Analysis {
                lines: moves[..wanted].iter().map(RootMove::to_line).collect(),
                depth,
                selective_depth: (self.selective_depth as u32).max(depth),
                nodes: self.all_nodes(),
            };
            on_depth(&analysis);

            let mates_are_sure = moves[..wanted].iter().all(|root| is_sure_mate(root.value, depth));
            let out_of_time = allowance.zip(self.signals).is_some_and(|(allowance, signals)| {
                let forced = moves.len() == 1 && depth >= 4 && allowance.can_be_saved();
                forced || allowance.is_spent(self.elapsed(signals))
            });
            if out_of_time || mates_are_sure && limits.depth.is_none() {
                break;
            }
        }
        analysis
    }

    /// The moves to search, in the picker's order.
    fn root_moves(&mut self, position: &Position, allowed: &[Move]) -> Vec<RootMove> {
        let stored = self.shared.table.probe(position.hash(), 0).and_then(|entry| entry.best);
        let mut picker = Picker::new(stored, Threats::in_position(position));
        let mut moves: Vec<Move> = std::iter::from_fn(|| picker.next(self, position, 0)).collect();
        if moves.iter().any(|mv| allowed.contains(mv)) {
            moves.retain(|mv| allowed.contains(mv));
        }
        let unsearched = |mv| RootMove { line: vec![mv], value: -INFINITE, known_value: 0 };
        moves.into_iter().map(unsearched).collect()
    }

    /// Brings the best of `moves` to the front with its exact value, widening a window round the
    /// expected value until it falls inside.
    fn aspire(&mut self, position: &Position, moves: &mut [RootMove]) {
        let expected = moves[0].known_value;
        let narrow = self.root_depth >= 4 && !is_mate(expected) && self.uses(Technique::Aspiration);
        let mut width = if narrow { FIRST_WINDOW + expected.abs() / 24 } else { 2 * INFINITE };
        let mut task = Task {
            alpha: (expected - width).max(-INFINITE),
            beta: (expected + width).min(INFINITE),
            depth: self.root_depth,
            ply: 0,
            cut: false,
        };
        loop {
            let value = self.search_root(position, moves, task);
            if self.aborted {
                return;
            } else if value <= task.alpha {
                task.beta = (task.alpha + task.beta) / 2;
                task.alpha = (value - width).max(-INFINITE);
                task.depth = self.root_depth;
            } else if value >= task.beta {
                task.beta = (value + width).min(INFINITE);
                // Good news needs less proof, unless it is a mate, whose length matters.
                task.depth = (task.depth - i32::from(!is_mate(value))).max(self.root_depth - 3);
            } else {
                return;
            }
            width += width / 2;
        }
    }

    fn search_root(&mut self, position: &Position, moves: &mut [RootMove], task: Task) -> i32 {
        let stored = self.shared.table.probe(position.hash(), 0);
        let mut node = self.survey(position, task, stored, true);
        let context = self.context(0, Threats::in_position(position).all);
        let mut best_value = -INFINITE;
        moves.iter_mut().for_each(|root| root.value = -INFINITE);
        for (number, root) in (1..).zip(moves.iter_mut()) {
            let candidate = self.candidate(position, root.line[0], number, &context);
            let value = self.search_move::<true>(&node, &candidate);
            if self.aborted {
                break;
            }
            best_value = best_value.max(value);
            if value > node.task.alpha {
                self.extend_line(0, candidate.mv);
                root.line.clone_from(&self.frames[0].line);
                (root.value, root.known_value, node.task.alpha) = (value, value, value);
                if value >= task.beta {
                    break;
                }
            }
        }
        moves.sort_by_key(|root| Reverse(root.value));
        best_value
    }
}

/// Whether the search has gone so far past a mate that no shorter one is left to find.
fn is_sure_mate(value: i32, depth: u32) -> bool {
    is_mate(value) && depth as i32 >= 2 * (MATE - value.abs()) + 4
}
