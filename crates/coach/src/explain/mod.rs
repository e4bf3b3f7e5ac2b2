//! Turns the coach's facts into sentences, arrows and lines to play out.

mod aim;
mod consequence;
mod demonstration;
mod fault;
mod moves;
mod tactic;
mod theory;

pub(crate) use aim::{checkmate, purpose, sound_move, threat, threat_in_full};
pub(crate) use consequence::drawn;
pub use demonstration::Demonstration;
pub(crate) use demonstration::joined;
pub(crate) use fault::{better_move, fault, refutation};
pub(crate) use moves::{about_move, told_move};
