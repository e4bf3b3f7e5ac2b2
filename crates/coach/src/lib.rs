//! Hints, reviews, lessons and puzzles, as typed facts.

mod cause;
mod explain;
mod guard;
mod hint;
pub mod journey;
mod judgement;
pub mod lessons;
pub mod motif;
mod praise;
pub mod puzzle;
pub mod review;
mod victims;

pub use explain::Scene;
pub use guard::{danger, warning};
pub use hint::hints;
pub use judgement::Verdict;
