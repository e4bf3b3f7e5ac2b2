//! The first rung against a random mover, and a careful beginner against the first rung.

use anneau_engine::ladder::Rung;
use anneau_engine::ladder::fitting::Dice;
use anneau_rules::{History, Move, Position, Role};

use crate::games::{player, score};

pub(crate) fn report(games: u64) {
    let first = player(Rung::FIRST.manner());
    let random = |game: &History, seed| best_by(game, seed, |_, _| 0.0);
    let careful = |game: &History, seed| best_by(game, seed, careful_value);
    println!("the first rung against random moves: {}", score(&first, &random, games).share());
    println!("a careful beginner against it: {}", score(&careful, &first, games).share());
}

/// Chance settles differences of under half a pawn.
fn best_by(game: &History, seed: u64, value: fn(&Position, Move) -> f64) -> Option<Move> {
    let position = game.position();
    let mut dice = Dice::new(!seed ^ position.hash().wrapping_add(game.moves().len() as u64));
    let valued = |mv| (mv, value(position, mv) + dice.fraction() / 2.0);
    let best = position.legal_moves().into_iter().map(valued).max_by(|a, b| a.1.total_cmp(&b.1));
    best.map(|(mv, _)| mv)
}

/// Mates in one, takes what it can, and avoids stalemate and leaving a piece to be taken.
fn careful_value(position: &Position, mv: Move) -> f64 {
    let worth = |role: Option<Role>| role.map_or(0.0, |role| role.worth().into());
    let after = position.play(mv);
    let loss = |reply: Move| {
        let is_guarded = after.board().attackers(reply.to(), position.turn()).any();
        worth(after.captured(reply)) - worth(is_guarded.then(|| after.mover(reply).role))
    };
    let ending = match (after.is_checkmate(), after.is_stalemate()) {
        (true, _) => 100.0,
        (_, true) => -20.0,
        _ => 0.0,
    };
    let worst_loss = after.noisy_moves().into_iter().map(loss).fold(0.0, f64::max);
    worth(position.captured(mv)) + worth(mv.promotion()) + ending - worst_loss
}
