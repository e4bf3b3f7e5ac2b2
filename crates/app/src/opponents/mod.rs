//! Computer opponents: the ladder's rungs, and the user's own engine.

mod conceding;
mod opponent;
mod results;
mod strength;
mod suggestion;

pub(crate) use conceding::{Appraise, agrees_to_draw, resigns};
pub(crate) use opponent::ChooseMove;
pub use opponent::Opponent;
pub(crate) use results::Results;
pub(crate) use strength::Strength;
