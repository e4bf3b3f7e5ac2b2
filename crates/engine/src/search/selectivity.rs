//! Which nodes and moves get less search than their depth says.

use anneau_rules::{Position, Role};

use super::Technique;
use super::hunt::{gives_direct_check, is_besieged, is_forcing};
use super::node::{Candidate, Node, Task};
use super::picker::{Picker, is_noisy};
use super::worker::Worker;
use crate::exchange::wins_at_least;
use crate::score::{MAX_PLY, is_mate};

/// Reductions are added up in these parts of a ply.
const PLY: i32 = 1024;

/// 32 times the natural logarithm, in integers so that every machine searches alike.
const LOGARITHMS: [i32; 64] = {
    let mut table = [0; 64];
    let (mut n, mut fine) = (2, 0);
    while n < 64 {
        // ln(n) - ln(n - 1) is close to 2 / (2n - 1).
        fine += (2 << 16) / (2 * n as i32 - 1);
        table[n] = fine >> 11;
        n += 1;
    }
    table
};

/// Grows with both the depth and the lateness of the move.
fn base_reduction(depth: i32, candidate: &Candidate) -> i32 {
    let product =
        LOGARITHMS[depth.min(63) as usize] * LOGARITHMS[candidate.number.min(63) as usize];
    if candidate.quiet.is_some() { PLY * 4 / 5 + product * 7 / 16 } else { product * 5 / 16 }
}

/// With only pawns, having to move is often the trouble.
fn has_pieces(position: &Position) -> bool {
    let board = position.board();
    (board.side(position.turn()) & !board.role(Role::Pawn) & !board.role(Role::King)).any()
}

impl Worker<'_> {
    /// The node's value, if it is so far above beta that its moves need no search.
    #[inline]
    pub(super) fn prune_node(&mut self, node: &Node) -> Option<i32> {
        let Task { beta, depth, .. } = node.task;
        let eval = node.eval?;
        let refined =
            node.stored.filter(|entry| entry.settles(eval)).map_or(eval, |entry| entry.value);
        if refined < beta || is_mate(beta) || is_mate(refined) {
            return None;
        }
        let margin = 75 * depth - 55 * i32::from(node.improving);
        if depth <= 8
            && refined - margin >= beta
            && self.uses(Technique::ReverseFutility)
            && !(self.hunts(depth) && is_besieged(node.position, node.position.turn()))
        {
            return Some((refined + beta) / 2);
        }
        self.try_null_move(node, refined)
    }

    fn try_null_move(&mut self, node: &Node, eval: i32) -> Option<i32> {
        let (position, task) = (node.position, node.task);
        let Task { beta, depth, ply, .. } = task;
        let just_passed = self.frames[ply - 1].played.is_none();
        let allowed = depth >= 3 && task.cut && !just_passed && ply >= self.null_move_from;
        if !allowed || !has_pieces(position) || !self.uses(Technique::NullMove) {
            return None;
        }
        let reduced = depth - 4 - depth / 4 - ((eval - beta) / 200).min(3);
        let child = position.play_null()?;
        self.enter(position, None, &child, ply);
        let floor = self.forbid_repetitions_of_the_past();
        let answer = task.scout(reduced, false);
        let value = if reduced <= 0 && self.hunts(depth) && ply + 1 < MAX_PLY {
            -self.answer_pass(&child, answer)
        } else {
            -self.search::<false>(&child, answer)
        };
        self.repetition_floor = floor;
        self.leave();
        if value < beta {
            return None;
        }
        // Deep cutoffs are checked by a real search, in case of zugzwang.
        if depth >= 12 && self.null_move_from == 0 {
            self.null_move_from = ply + 1 + reduced.max(0) as usize * 3 / 4;
            let verified = self.search::<false>(position, Task { depth: reduced, ..task });
            self.null_move_from = 0;
            if verified < beta {
                return None;
            }
        }
        Some(if is_mate(value) { beta } else { value })
    }

    /// Whether a move is too unpromising to search. May give up on all later quiet moves too.
    #[inline]
    pub(super) fn prune_move(
        &self,
        node: &Node,
        candidate: &Candidate,
        picker: &mut Picker,
    ) -> bool {
        let (position, Task { alpha, depth, .. }) = (node.position, node.task);
        if !has_pieces(position) || !picker.is_past_good_captures() {
            return false;
        }
        let loses_more_than = |loss: i32| {
            self.uses(Technique::ExchangePruning)
                && !wins_at_least(position, candidate.mv, -loss)
                && !(self.hunts(depth)
                    && gives_direct_check(position, candidate.mv)
                    && is_forcing(&position.play(candidate.mv)))
        };
        if candidate.quiet.is_none() {
            return depth <= 8 && loses_more_than(95 * depth + candidate.history / 128);
        }
        let reduction = base_reduction(depth, candidate) - candidate.history / 8;
        let likely_depth = (depth - reduction / PLY).max(0);
        if self.uses(Technique::QuietPruning) {
            let enough = (3 + depth * depth) / (2 - i32::from(node.improving));
            picker.skip_quiet |= candidate.number >= enough;
            let futile = node.eval.is_some_and(|eval| eval + 80 + 90 * likely_depth <= alpha);
            if likely_depth <= 7
                && futile
                && !gives_direct_check(position, candidate.mv)
                && !(self.hunts(depth) && is_besieged(position, !position.turn()))
            {
                picker.skip_quiet = true;
                return true;
            }
            if depth <= 4 && candidate.history < -4000 * depth {
                return true;
            }
        }
        loses_more_than(25 * likely_depth * likely_depth)
    }

    /// The plies by which a late move's first search is cut.
    #[inline]
    pub(super) fn reduction(
        &self,
        node: &Node,
        candidate: &Candidate,
        child: &Position,
        pv: bool,
    ) -> i32 {
        let Task { depth, ply, cut, .. } = node.task;
        if depth < 2
            || candidate.number <= 1 + i32::from(ply == 0)
            || !self.uses(Technique::LateMoveReductions)
        {
            return 0;
        }
        let stored_capture =
            node.stored.and_then(|entry| entry.best).is_some_and(|mv| is_noisy(node.position, mv));
        let plies = |amount: i32, holds: bool| amount * i32::from(holds);
        let reduction = base_reduction(depth, candidate) - candidate.history / 10
            + plies(PLY * 3 / 2, cut)
            + plies(PLY / 2, !node.improving)
            + plies(PLY * 3 / 4, stored_capture && candidate.quiet.is_some())
            + plies(PLY * 3 / 4, self.frames[ply + 1].cutoffs > 3)
            - plies(PLY / 2, pv)
            - plies(PLY * 3 / 4, node.was_pv)
            - plies(PLY, child.is_check())
            - plies(PLY, child.is_check() && self.hunts(depth));
        reduction.max(0) / PLY
    }
}
