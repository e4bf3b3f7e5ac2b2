//! The kinds of progress that have a type. A program may keep anything under any other.

use anneau_coach::journey::QuestRecord;
use anneau_coach::lessons::LessonRecord;
use anneau_coach::practice::DayRecord;
use anneau_coach::puzzle::{Climb, PuzzleRecord, Revision, SolverStanding};
use serde_json::Value;

use super::{Record, Refusals};
use crate::learning::Faults;

#[rustfmt::skip]
const KINDS: &[(&str, Merge)] = &[
    kind::<LessonRecord>(),
    kind::<QuestRecord>(),
    kind::<Refusals>(),
    kind::<Climb>(),
    kind::<DayRecord>(),
    kind::<Faults>(),
    kind::<PuzzleRecord>(),
    kind::<Revision>(),
    kind::<SolverStanding>(),
];

/// Nothing when neither value is of the kind's type.
type Merge = fn(&Value, &Value) -> Option<Value>;

const fn kind<T: Record>() -> (&'static str, Merge) {
    (T::KIND, |here, new| {
        let merged = match (T::deserialize(here).ok(), T::deserialize(new).ok()) {
            (Some(here), Some(new)) => here.merge(new),
            (here, new) => here.or(new)?,
        };
        serde_json::to_value(merged).ok()
    })
}

fn rule_of(kind: &str) -> Option<Merge> {
    KINDS.iter().find(|(name, _)| *name == kind).map(|&(_, merge)| merge)
}

pub(crate) fn merge_values(kind: &str, here: &Value, new: &Value) -> Option<Value> {
    rule_of(kind)?(here, new)
}

/// Whether the value would be read as no progress at all.
pub(crate) fn is_damaged(kind: &str, value: &Value) -> bool {
    rule_of(kind).is_some_and(|merge| merge(value, &Value::Null).is_none())
}
