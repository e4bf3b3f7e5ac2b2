//! Computer opponents: the ladder's rungs, and the user's own engine.

mod opponent;
mod results;

pub(crate) use opponent::ChooseMove;
pub use opponent::Opponent;
pub(crate) use results::Results;
