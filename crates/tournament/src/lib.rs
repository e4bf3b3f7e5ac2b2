//! Swiss and round-robin pairings, standings and FIDE's TRF.
//!
//! A player is her place in the list of entries, from 0. Scores are in half points.

mod pairing;
mod past;
mod round_robin;
mod standings;
mod tournament;
mod trf;

pub use past::Flaw;
pub use standings::Standing;
pub use tournament::{Board, BoardResult, System, Tournament};
