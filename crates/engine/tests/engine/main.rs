//! The engine, through its public interface.

mod endings;
mod evaluation;
mod search;
#[cfg(feature = "threads")]
mod uci;

use anneau_rules::{History, Position};

fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

fn game(fen: &str, moves: &str) -> History {
    let mut game = History::new(position(fen));
    for text in moves.split_whitespace() {
        game.push(game.parse_uci(text).unwrap());
    }
    game
}

/// The positions of seeded random games, which soon hold every kind of oddity.
fn random_positions(games: usize) -> Vec<Position> {
    let mut chance = fastrand::Rng::with_seed(5);
    let mut positions = Vec::new();
    for _ in 0..games {
        let next = |now: &Position| Some(now.play(*chance.choice(now.legal_moves().iter())?));
        positions.extend(std::iter::successors(Some(Position::start()), next).take(300));
    }
    positions
}
