//! What is kept of one day: its card, so that it holds still, and where her skills stood.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::lessons::Skill;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct DayRecord {
    /// In hundredths, when she first came that day.
    pub(super) mastery: BTreeMap<Skill, u8>,
    pub(super) lesson: Option<String>,
    /// The one after it, while she has no puzzles to fill the time.
    pub(super) second_lesson: Option<String>,
    /// A lesson to do again, for a skill that has no puzzles.
    pub(super) revision: Option<String>,
    /// The land whose captain waits.
    pub(super) challenge: Option<String>,
    /// How many puzzles, and in which skill. With none they are mixed.
    pub(super) puzzles: Option<(u8, Option<Skill>)>,
}
