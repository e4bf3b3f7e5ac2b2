//! The coach in a game, reviews, puzzles, lessons and the rulebook.

pub(crate) mod exercises;
pub(crate) mod help;
pub(crate) mod lessons;
mod moves;
mod notebook;
pub(crate) mod review;
pub(crate) mod rulebook;

pub use help::{CoachAdvice, Intention, VersionQuery};
pub(crate) use moves::legal_move;
pub(crate) use notebook::Faults;
pub use review::{Review, ReviewRequest};
