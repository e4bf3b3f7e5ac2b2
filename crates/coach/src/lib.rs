//! Hints, reviews, lessons and puzzles, as typed facts.

mod aim;
mod cause;
mod consequence;
mod draw;
mod explain;
mod guard;
mod hint;
pub mod journey;
mod judgement;
pub mod lessons;
pub mod motif;
mod outlook;
pub mod practice;
pub mod puzzle;
mod retry;
pub mod review;
mod theory;
mod toll;
mod victims;

pub use cause::CAUSES;
pub use explain::Demonstration;
pub use guard::{danger, last_move_did, warning};
pub use hint::hint_steps;
pub use judgement::MoveQuality;
pub use outlook::expected_score;
