//! The few moves of a game that are worth telling.

use anneau_rules::Side;

use super::reviewed::ReviewedMove;
use crate::judgement::MoveQuality;

const MOMENTS: usize = 3;

/// The faults that teach most, three at most and in the order of the game: those of one army, or
/// of both. One with no cause is told only if it is a blunder and there is nothing else to tell.
pub fn moments(review: &[ReviewedMove], army: Option<Side>) -> Vec<&ReviewedMove> {
    let is_theirs = |mv: &ReviewedMove| army.is_none_or(|army| mv.position().turn() == army);
    let mut faults: Vec<_> = review.iter().filter(|mv| mv.is_fault() && is_theirs(mv)).collect();
    faults.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    let mut chosen: Vec<&ReviewedMove> = Vec::new();
    for &fault in faults.iter().filter(|mv| mv.cause().is_some()) {
        if chosen.len() < MOMENTS && !chosen.iter().any(|other| same_story(fault, other)) {
            chosen.push(fault);
        }
    }
    if chosen.is_empty() {
        chosen.extend(faults.first().filter(|mv| mv.quality == MoveQuality::Blunder));
    }
    chosen.sort_by_key(|mv| mv.ply);
    chosen
}

/// What a fault cost, counted less the further ahead a child would have had to see.
fn weight(mv: &ReviewedMove) -> f32 {
    let is_mate = matches!(mv.cause(), Some("missed-mate" | "allowed-mate" | "back-rank"));
    let stake = mv.loss() + if is_mate && mv.depth == 1 { 0.15 } else { 0.05 };
    stake / (1.0 + mv.depth.saturating_sub(3) as f32 / 3.0)
}

/// One chance overlooked turn after turn, by either army, is one moment.
fn same_story(a: &ReviewedMove, b: &ReviewedMove) -> bool {
    let key_move = |mv: &ReviewedMove| mv.demonstration.line.first().copied();
    a.ply.abs_diff(b.ply) <= 6 && key_move(a).is_some() && key_move(a) == key_move(b)
}

/// The move that achieved most, for one army or for each. Routine gets no praise.
pub fn done_well(review: &[ReviewedMove], army: Option<Side>) -> Vec<&ReviewedMove> {
    let finest = |army: Side| {
        // Any move is as good as another in a game already decided.
        let was_open = |mv: &ReviewedMove| (0.1..0.9).contains(&mv.silver_chances());
        let fine = review.iter().filter(|mv| mv.position().turn() == army && mv.merit > 0);
        fine.max_by_key(|mv| (mv.merit, was_open(mv)))
    };
    Side::ALL
        .into_iter()
        .filter(|&side| army.is_none_or(|army| army == side))
        .filter_map(finest)
        .collect()
}
