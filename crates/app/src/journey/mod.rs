//! A player's journey: its map, its scenes, its captains and its tests.

mod challenges;
mod exams;
mod map;
mod quest;
mod stop;

pub use challenges::{ChallengeGame, ChallengeRequest, ChallengeView};
pub use exams::{DiplomaView, TestOutcome, TestView};
pub use map::{JourneyView, NextStop};
pub use stop::{StopKind, StopView};
