//! Every kind of progress, as a file brings it.

use std::collections::BTreeMap;

use anneau_coach::journey::QuestRecord;
use anneau_coach::lessons::LessonRecord;
use anneau_coach::practice::DayRecord;
use anneau_coach::puzzle::{Climb, PuzzleRecord, Revision, SolverStanding};
use anneau_store::Progress;
use serde_json::Value;

use super::format::SavedPlayer;
use crate::error::Result;
use crate::learning::Faults;
use crate::limits;
use crate::players::rows::check_row;
use crate::progress::{Record, Refusals};
use crate::wire::ProgressRow;

/// Of two rows of any other kind, the later stays.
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

/// Nothing unless both values are of the kind's type.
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

pub(super) fn merge_rows(here: Progress, new: Progress) -> Progress {
    let rule = KINDS.iter().find(|(kind, _)| *kind == here.kind);
    let merged = rule.and_then(|(_, merge)| merge(&here.value, &new.value));
    let later = if new.updated_at > here.updated_at { new } else { here };
    Progress { value: merged.unwrap_or(later.value), ..later }
}

/// Each kind and key once.
pub(super) fn rows_of(rows: Vec<ProgressRow>) -> Vec<Progress> {
    let mut unique = BTreeMap::new();
    for ProgressRow { kind, key, value, updated_at } in rows {
        let place = (kind.clone(), key.clone());
        let new = Progress { kind, key, value, updated_at: updated_at.min(limits::LATEST_DATE) };
        let row = match unique.remove(&place) {
            Some(first) => merge_rows(first, new),
            None => new,
        };
        unique.insert(place, row);
    }
    unique.into_values().collect()
}

pub(super) fn check_player(player: &SavedPlayer) -> Result<()> {
    limits::name(&player.name)?;
    for row in &player.progress {
        check_row(&row.kind, &row.key, &row.value, limits::IMPORTED_VALUE_BYTES)?;
    }
    let is_sound = |id: &str, pgn: &str| limits::is_id(id) && pgn.len() <= limits::KEPT_GAME_BYTES;
    let fits = player.progress.len() <= limits::IMPORTED_PROGRESS_ROWS
        && player.kept.iter().all(|game| is_sound(&game.id, &game.pgn));
    if fits { Ok(()) } else { Err(limits::too_much_to_keep()) }
}
