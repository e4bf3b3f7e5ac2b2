//! The patterns that win pieces, each checked on the board.
//!
//! A pattern alone is not enough: a line of play must go on to collect what it promises.

mod attack;
mod exchange;
mod guard;
mod kind;
mod line;
mod play;
mod shape;
mod tactic;

pub use exchange::{Threat, in_danger, worth};
pub(crate) use exchange::{capture_gain, cheapest_capture, material};
pub use kind::{Motif, Placed, Tactic};
pub(crate) use play::Play;
pub use shape::{Lineup, fork, is_back_rank_mate, pin, skewer};
pub(crate) use tactic::{LeadIn, first_capture, standing_fork, tricks};
pub use tactic::{reply_tactic, tactic, tactics};
