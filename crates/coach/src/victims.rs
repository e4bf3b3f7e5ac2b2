//! The advice for a choice of captures: look at the strongest victim first, then at its price.

use anneau_rules::{Move, Position};

use crate::motif::{capture_gain, worth};

/// What the move takes, in pawns.
pub(crate) fn prize(position: &Position, mv: Move) -> i32 {
    position.captured(mv).map_or(0, worth)
}

/// The captures of the strongest victim, when a lesser one could be taken too.
pub(crate) fn strongest_captures(position: &Position) -> Vec<Move> {
    let moves = position.legal_moves();
    let prizes = moves.iter().map(|&mv| prize(position, mv)).filter(|&prize| prize > 0);
    let most = prizes.clone().max().filter(|&most| prizes.min() < Some(most));
    moves.into_iter().filter(|&mv| Some(prize(position, mv)) == most).collect()
}

/// Whether the other army takes back more than the capture won.
pub(crate) fn costs_more(position: &Position, capture: Move) -> bool {
    capture_gain(position.board(), capture.from(), capture.to()).is_some_and(|gain| gain < 0)
}
