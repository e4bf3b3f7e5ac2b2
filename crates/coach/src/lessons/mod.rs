//! The journey's lessons and the rulebook's boards.
//!
//! A [`Lesson`] is a data file. Each of its exercises has a goal that is judged on the board, so
//! any step that meets it is accepted. An [`Attempt`] takes the player's steps one by one.

mod attempt;
mod data;
mod goals;
mod rulebook;
mod scene;
#[cfg(test)]
mod tests;
mod written;

pub use attempt::{Attempt, Hint, Input, Judgement, MAX_STEPS, MOST_STARS, Verdict};
pub use data::{Exercise, Lesson, journey};
pub use rulebook::{Diagram, Rule, rulebook};
pub use scene::Scene;
