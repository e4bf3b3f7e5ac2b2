//! Counting the tree of legal moves, to test and time the generator.

use std::hint::black_box;
use std::mem::MaybeUninit;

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
        (2, Side::Silver) => accelerated!(count_replies(position, Side::Silver)),
        (2, Side::Bronze) => accelerated!(count_replies(position, Side::Bronze)),
        _ => branch(position, depth, perft),
    }
}

/// As [`perft`], playing the last move too: each leaf gets its hash, checks and pins.
pub fn perft_playing_leaves(position: &Position, depth: u32) -> u64 {
    match (depth, position.turn()) {
        (0, _) => 1,
        (1, Side::Silver) => accelerated!(play_each(position, Side::Silver)),
        (1, Side::Bronze) => accelerated!(play_each(position, Side::Bronze)),
        _ => branch(position, depth, perft_playing_leaves),
    }
}

fn branch(position: &Position, depth: u32, count: fn(&Position, u32) -> u64) -> u64 {
    position.legal_moves().iter().map(|&mv| count(&position.play(mv), depth - 1)).sum()
}

#[inline(always)]
fn count_replies(position: &Position, us: Side) -> u64 {
    let mut replies = Counter(0);
    for_each_child(
        position,
        us,
        #[inline(always)]
        |child| child.generate_as(!us, Wanted::All, &mut replies),
    );
    replies.0.into()
}

#[inline(always)]
fn play_each(position: &Position, us: Side) -> u64 {
    let mut leaves = 0;
    for_each_child(position, us, |leaf| {
        // Nothing reads a leaf, so the compiler must be told to keep it.
        black_box(leaf);
        leaves += 1;
    });
    leaves
}

#[inline(always)]
fn for_each_child(position: &Position, us: Side, mut visit: impl FnMut(&Position)) {
    let mut moves = MoveList::new();
    position.generate_as(us, Wanted::All, &mut moves);
    for mv in &moves {
        visit(position.play_as(us, mv, &mut MaybeUninit::uninit()));
    }
}
