//! Progress, as a file brings it.

use std::collections::BTreeMap;

use anneau_store::Progress;

use super::format::SavedPlayer;
use crate::error::Result;
use crate::limits;
use crate::players::rows::check_row;
use crate::progress::merge_values;
use crate::wire::ProgressRow;

/// Of two rows of a kind with no type, the later stays.
pub(super) fn merge_rows(here: Progress, new: Progress) -> Progress {
    let merged = merge_values(&here.kind, &here.value, &new.value);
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
