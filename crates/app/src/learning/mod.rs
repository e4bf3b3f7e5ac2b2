//! The coach in a game, reviews, puzzles, lessons and the rulebook.

pub(crate) mod exercises;
pub(crate) mod help;
pub(crate) mod lessons;
mod moves;
mod notebook;
mod puzzles;
pub(crate) mod review;
pub(crate) mod rulebook;
pub(crate) mod solving;

pub use help::{CoachAdvice, Intention, Turn};
pub use puzzles::PuzzleWish;
pub use review::{Review, ReviewRequest};
pub use solving::PuzzleTry;
