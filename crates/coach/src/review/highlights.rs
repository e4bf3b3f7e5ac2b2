//! The few moves of a game that are worth telling.

use anneau_rules::Side;

use super::ReviewedMove;
use crate::cause::Cause;
use crate::judgement::Verdict;
use crate::praise::Praise;

const MOMENTS: usize = 3;

/// The faults that mattered most, three at most and in the order of the game: those of one army,
/// or of both.
pub fn moments(review: &[ReviewedMove], army: Option<Side>) -> Vec<&ReviewedMove> {
    let is_theirs = |mv: &ReviewedMove| army.is_none_or(|army| mv.position().turn() == army);
    let mut faults: Vec<_> = review.iter().filter(|mv| mv.is_fault() && is_theirs(mv)).collect();
    faults.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    let mut chosen: Vec<&ReviewedMove> = Vec::new();
    for fault in faults {
        if chosen.len() < MOMENTS && !chosen.iter().any(|other| same_story(fault, other)) {
            chosen.push(fault);
        }
    }
    chosen.sort_by_key(|mv| mv.ply);
    chosen
}

/// A fault with a cause teaches more than one of the same cost without.
fn weight(mv: &ReviewedMove) -> f32 {
    mv.loss()
        + match mv.cause {
            Some(Cause::MissedMate { moves: 1 } | Cause::AllowedMate { moves: 1 }) => 0.15,
            Some(_) => 0.05,
            None => 0.0,
        }
}

/// One chance overlooked turn after turn, by either army, is one moment.
fn same_story(a: &ReviewedMove, b: &ReviewedMove) -> bool {
    let key_move = |mv: &ReviewedMove| mv.cause.and(mv.scene.line.first().copied());
    a.ply.abs_diff(b.ply) <= 6 && key_move(a).is_some() && key_move(a) == key_move(b)
}

/// The finest move of one army, or of each.
pub fn done_well(review: &[ReviewedMove], army: Option<Side>) -> Vec<&ReviewedMove> {
    let armies = Side::ALL.into_iter().filter(|&side| army.is_none_or(|army| army == side));
    armies.filter_map(|army| finest(review, army)).collect()
}

/// A move that achieved something, or else a choice that the coach would have made too.
fn finest(review: &[ReviewedMove], army: Side) -> Option<&ReviewedMove> {
    let is_fine = |mv: &&ReviewedMove| {
        let chose_best = mv.verdict == Verdict::Best && mv.position().count_legal_moves() > 1;
        mv.position().turn() == army && (mv.praise.is_some() || chose_best)
    };
    // Any move is as good as another in a game already lost.
    let was_open = |mv: &ReviewedMove| (0.1..0.9).contains(&mv.silver_chances());
    review.iter().filter(is_fine).max_by_key(|mv| (mv.praise.map(Praise::merit), was_open(mv)))
}
