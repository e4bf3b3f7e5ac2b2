//! Counting the tree of legal moves, to test and time the generator.

use crate::position::generate::{Counter, Wanted};
use crate::{MoveList, Position, Side, accelerated};

/// The number of move sequences of that length. The last move is counted, not played.
///
/// ```
/// use anneau_rules::{Position, perft};
///
/// assert_eq!(perft(&Position::start(), 4), 197_281);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    match (depth, position.turn()) {
        (0, _) => 1,
        (1, _) => position.count_legal_moves() as u64,
        (2, Side::Silver) => accelerated!(last_two_plies(position, Side::Silver)),
        (2, Side::Bronze) => accelerated!(last_two_plies(position, Side::Bronze)),
        _ => position.legal_moves().iter().map(|&mv| perft(&position.play(mv), depth - 1)).sum(),
    }
}

#[inline(always)]
fn last_two_plies(position: &Position, us: Side) -> u64 {
    let mut moves = MoveList::new();
    position.generate_as(us, Wanted::All, &mut moves);
    let mut replies = Counter(0);
    for mv in &moves {
        let mut next = *position;
        next.advance_as(us, mv);
        next.generate_as(!us, Wanted::All, &mut replies);
    }
    replies.0.into()
}
