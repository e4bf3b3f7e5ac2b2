//! Games worked out beforehand, so that playing them costs the load generator little.

use anneau_rules::{History, Position, Status};

/// Random legal moves in UCI, the same for the same seed, after which the game is not over.
pub(crate) fn random_moves(seed: usize, plies: usize) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(seed as u64);
    let mut history = History::new(Position::default());
    while history.moves().len() < plies {
        let legal = history.position().legal_moves();
        history.push(legal[random.usize(..legal.len())]);
        if history.status() != Status::Playing {
            history = History::new(Position::default());
        }
    }
    history.moves().iter().map(ToString::to_string).collect()
}

/// The version in a socket's message, without the cost of parsing it all.
pub(crate) fn version_in(message: &str) -> Option<usize> {
    message.split_once("\"version\":")?.1.split(',').next()?.parse().ok()
}
