//! The patterns that win pieces, each checked on the board.

mod exchange;
mod shape;
mod tactic;

pub use exchange::{Threat, in_danger, worth};
pub(crate) use exchange::{capture_gain, material};
pub use shape::{Lineup, fork, pin, skewer};
pub use tactic::{Motif, Placed, Tactic, reply_tactic, tactic};

pub(crate) use tactic::material_won;
