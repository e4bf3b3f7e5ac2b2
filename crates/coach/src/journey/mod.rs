//! A player's way along the course: scenes, lessons, captains and tests, and which comes next.

mod challenge;
mod exam;
mod record;
mod way;

pub use challenge::Challenge;
pub use exam::{Exam, ExamResult};
pub use record::{ChallengeRecord, QuestRecord, Sitting, TestRecord};
pub use way::{Journey, Stop, land, lands, road};
