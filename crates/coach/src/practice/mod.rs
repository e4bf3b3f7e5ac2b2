//! What a player's progress says of her: her skills, her day's work, and what still trips her.

mod day;
mod diagnosis;
mod learner;
mod skills;
mod today;

pub use day::DayRecord;
pub use diagnosis::{Trouble, TroubleKind};
pub use learner::{Calendar, Dated, Learner};
pub use skills::{SKILL_LEVELS, SkillState};
pub use today::{Task, Work};
