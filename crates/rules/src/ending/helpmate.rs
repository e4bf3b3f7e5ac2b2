//! Proving that an army can never mate, by visiting every position that could follow.
//!
//! That only ends where play is cramped or forced, so the search gives up at the first sign of
//! free play. Giving up is always safe: the game goes on.

use std::collections::HashSet;

use super::sealed::is_sealed_against;
use crate::{Position, Side};

/// The most positions that one proof may reach.
const MOST_POSITIONS: usize = 8_000;

/// Play is free when one turn of each army offers more pairs of moves than this.
const FREE_PLAY: usize = 100;

pub(super) fn can_never_mate(root: &Position, side: Side) -> bool {
    let is_settled = |position: &Position| {
        !position.board().has_mating_material(side) || is_sealed_against(position, side)
    };
    if is_settled(root) {
        return true;
    }
    let mut seen = HashSet::new();
    let mut pending = vec![*root];
    while let Some(position) = pending.pop() {
        let moves = position.legal_moves();
        if moves.is_empty() && position.is_check() && position.turn() != side {
            return false;
        }
        let shuffles = pending.len();
        for mv in &moves {
            let next = position.play(mv);
            if seen.contains(&next.hash()) {
                continue;
            }
            // Only a capture, a pawn's move or the end of a check can seal a position.
            let is_progress = next.halfmove_clock() == 0;
            if !((is_progress || position.is_check()) && is_settled(&next)) {
                if moves.len() * next.count_legal_moves() > FREE_PLAY || seen.len() > MOST_POSITIONS
                {
                    return false;
                }
                // Progress is tried first: it is the short way to free play.
                pending.insert(if is_progress { pending.len() } else { shuffles }, next);
            }
            seen.insert(next.hash());
        }
    }
    true
}
