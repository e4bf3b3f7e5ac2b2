//! How likely a person of a given rating is to play each legal move.

mod encoder;
mod features;
#[cfg(feature = "training")]
pub mod fitting;
mod network;
pub(super) mod tactics;

use std::sync::LazyLock;

use anneau_rules::{History, Move};

use features::Observation;
use network::{Network, WIDE};

static FITTED: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("people.bin")).expect("people.bin fits the network's shape")
});

/// Every legal move with the logarithm of its odds, likeliest first. The first one's is zero.
pub fn appeal(game: &History, rating: u16) -> Vec<(Move, f32)> {
    let moves = game.position().legal_moves();
    let observation = Observation::new(game.positions(), game.moves(), &moves, rating);
    let position = FITTED.sum([0.0; WIDE], observation.position());
    let scores = observation.moves().map(|inputs| FITTED.activity(&position, inputs).score);
    let mut scored: Vec<_> = moves.into_iter().zip(scores).collect();
    scored.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.to_bits().cmp(&b.0.to_bits())));
    let best = scored.first().map_or(0.0, |&(_, score)| score);
    scored.into_iter().map(|(mv, score)| (mv, score - best)).collect()
}
