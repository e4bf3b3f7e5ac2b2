//! The signs of a mating attack, in which material counts for nothing.
//!
//! Pruning trusts the evaluation, so it would cut most lines that begin with a sacrifice.

use anneau_rules::{Bitboard, Move, Position, Side, attacks};

use super::Technique;
use super::node::Task;
use super::worker::Worker;
use crate::exchange::wins_at_least;

/// A shallower search gains more from its next depth than from this care.
const FIRST_HUNTING_DEPTH: i32 = 9;

impl Worker<'_> {
    /// Whether a node of that depth looks out for mating attacks.
    #[inline]
    pub(super) fn hunts(&self, depth: i32) -> bool {
        depth >= 2 && self.root_depth >= FIRST_HUNTING_DEPTH && self.uses(Technique::KingHunt)
    }

    /// Whether the move into `child` is searched a ply deeper.
    #[inline]
    pub(super) fn extends(&self, task: &Task, child: &Position) -> bool {
        let within_reach = (task.ply as i32) < 2 * self.root_depth;
        child.is_check() && within_reach && self.hunts(task.depth) && is_forcing(child)
    }

    /// The value of a null move that leaves no depth. Quiescence alone would miss a threat of mate.
    pub(super) fn answer_pass(&mut self, position: &Position, task: Task) -> i32 {
        let Task { alpha, beta, ply, .. } = task;
        let mut best = self.quiesce::<false>(position, alpha, beta, ply);
        if best >= beta || !is_besieged(position, !position.turn()) {
            return best;
        }
        for &mv in position.quiet_moves().iter() {
            if best < beta && gives_direct_check(position, mv) && wins_at_least(position, mv, 0) {
                let child = position.play(mv);
                self.enter(position, Some(mv), &child, ply);
                best = best.max(-self.quiesce::<false>(&child, -beta, -alpha, ply + 1));
                self.leave();
            }
        }
        best
    }
}

/// Whether the enemy attacks a square next to that army's king, and leaves him one at most.
pub(super) fn is_besieged(position: &Position, side: Side) -> bool {
    let board = position.board();
    let steps = attacks::king(position.king(side)) & !board.side(side);
    let free = steps.into_iter().filter(|&step| board.attackers(step, !side).is_empty());
    let free = free.take(2).count() as u32;
    free <= 1 && free < steps.count()
}

/// Whether the check in this position has two answers at most.
pub(super) fn is_forcing(position: &Position) -> bool {
    position.count_legal_moves() <= 2
}

pub(super) fn gives_direct_check(position: &Position, mv: Move) -> bool {
    checking_squares(position)[position.mover(mv).role.index()].contains(mv.to())
}

/// By role: the squares from which it would attack the enemy king.
pub(super) fn checking_squares(position: &Position) -> [Bitboard; 6] {
    let (enemy, occupied) = (!position.turn(), position.board().occupied());
    let king = position.king(enemy);
    let (diagonals, lines) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    let pawn = attacks::pawns(enemy, king.bit());
    [pawn, attacks::knight(king), diagonals, lines, diagonals | lines, Bitboard::EMPTY]
}
