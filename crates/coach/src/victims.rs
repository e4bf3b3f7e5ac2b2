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

/// What the move wins once both armies have taken back, in pawns; nothing unless it captures.
pub(crate) fn net_prize(position: &Position, mv: Move) -> i32 {
    let gain = || capture_gain(position.board(), mv.from(), mv.to());
    position.is_capture(mv).then(gain).flatten().unwrap_or(0)
}

/// Whether the other army takes back more than the capture won.
pub(crate) fn costs_more(position: &Position, capture: Move) -> bool {
    net_prize(position, capture) < 0
}
