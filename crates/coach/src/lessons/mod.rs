//! The course's lessons and the rulebook's boards.
//!
//! A [`Lesson`] is a data file. Each of its exercises has a goal that is judged on the board, so
//! any step that meets it is accepted. An [`Attempt`] takes the player's steps one by one.

mod attempt;
mod course;
mod diagram;
mod exercise;
mod goals;
mod guidance;
mod judgement;
mod lesson;
mod record;
mod rulebook;
mod skill;
mod stage;
#[cfg(test)]
mod tests;
mod written;

pub use attempt::{Attempt, MAX_STEPS, MOST_STARS};
pub use course::{
    Land, Road, exercise, journey, lesson, lesson_for_cause, lesson_for_theme, lesson_of, roads,
};
pub use diagram::Diagram;
pub use exercise::Exercise;
/// For the program that looks for new exercises.
#[doc(hidden)]
pub use goals::proof;
pub use guidance::Guidance;
pub use judgement::{Hint, Input, Judgement, StepVerdict};
pub use lesson::Lesson;
pub use record::LessonRecord;
pub use rulebook::{Rule, rulebook};
pub use skill::Skill;
pub use stage::Stage;
