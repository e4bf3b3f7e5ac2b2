//! What one player made of one puzzle. Her standing and her skills are replayed from these.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::play::Puzzle;
use super::theme::Theme;

/// A puzzle met again sooner than this is remembered, not solved.
const FORGETTING_MILLIS: i64 = 24 * 60 * 60 * 1000;
const MOST_RESULTS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleResult {
    pub at: i64,
    pub rating: u16,
    pub theme: Theme,
    /// At the first try, with no hint.
    pub solved: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleRecord {
    /// When it last counted.
    at: i64,
    /// The first release kept none: they are in the standing that it stored.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub results: BTreeSet<PuzzleResult>,
}

impl PuzzleRecord {
    /// Only the first thing that happens to a puzzle counts: a solution, a wrong try or a hint.
    pub fn after(
        old: Option<PuzzleRecord>,
        puzzle: &Puzzle,
        solved: bool,
        now: i64,
    ) -> PuzzleRecord {
        let (rating, theme) = (puzzle.rating, puzzle.themes.main());
        let results = [PuzzleResult { at: now, rating, theme, solved }].into();
        match old {
            Some(old) if old.at > now - FORGETTING_MILLIS => old,
            _ => old.unwrap_or_default().merge(PuzzleRecord { at: now, results }),
        }
    }

    pub fn merge(self, other: PuzzleRecord) -> PuzzleRecord {
        let latest = (&self.results | &other.results).into_iter().rev().take(MOST_RESULTS);
        PuzzleRecord { at: self.at.max(other.at), results: latest.collect() }
    }
}
