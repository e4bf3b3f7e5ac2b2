//! The climb: ever harder puzzles until the third miss, for a best score.

use serde::{Deserialize, Serialize};

const FIRST_AIM: i32 = 250;
const STEP: i32 = 60;
const REMEMBERED: usize = 200;
const TIMED_MILLIS: i64 = 3 * 60_000;

/// A player's latest climb, and her best scores.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Climb {
    started: Option<i64>,
    pub score: u16,
    pub misses: u8,
    /// She chose to end it.
    pub stopped: bool,
    pub timed: bool,
    /// She asked for every theme, taught or not.
    pub all_themes: bool,
    /// The ids of the puzzles set so far. The last one waits, unless it is scored or missed.
    set: Vec<String>,
    /// Those of her last climbs, the latest first.
    set_before: Vec<String>,
    /// With no clock, and against it, before this climb.
    earlier_best: [u16; 2],
}

impl Climb {
    pub const LIVES: u8 = 3;
    /// Beyond the hardest puzzles.
    const SUMMIT: u16 = 60;

    pub fn begin(self, timed: bool, all_themes: bool, now: i64) -> Climb {
        let earlier_best = [false, true].map(|timed| self.best(timed));
        let set_before = self.set.into_iter().chain(self.set_before).take(REMEMBERED).collect();
        Climb {
            started: Some(now),
            timed,
            all_themes,
            earlier_best,
            set_before,
            ..Climb::default()
        }
    }

    pub fn best(&self, timed: bool) -> u16 {
        let now = if timed == self.timed { self.score } else { 0 };
        self.earlier_best[usize::from(timed)].max(now)
    }

    pub fn is_record(&self) -> bool {
        self.score > self.earlier_best[usize::from(self.timed)]
    }

    pub fn millis_left(&self, now: i64) -> Option<i64> {
        let end = self.started.filter(|_| self.timed)?.saturating_add(TIMED_MILLIS);
        Some(end.saturating_sub(now).clamp(0, TIMED_MILLIS))
    }

    pub fn is_under_way(&self, now: i64) -> bool {
        let has_ended = self.stopped || self.misses >= Climb::LIVES || self.score >= Climb::SUMMIT;
        self.started.is_some() && !has_ended && self.millis_left(now) != Some(0)
    }

    /// The rating of the next puzzle.
    pub fn aim(&self) -> i32 {
        FIRST_AIM + STEP * i32::from(self.score)
    }

    pub fn has_set(&self, id: &str) -> bool {
        self.set.iter().chain(&self.set_before).any(|set| set == id)
    }

    /// The id of the puzzle that she is on.
    pub fn waiting(&self) -> Option<&str> {
        self.set.get(usize::from(self.score) + usize::from(self.misses)).map(String::as_str)
    }

    /// Does nothing while another waits, so that asking again skips none.
    pub fn set(&mut self, id: &str) {
        if self.waiting().is_none() {
            self.set.push(id.into());
        }
    }

    /// Only the first outcome of the puzzle that waits counts, and only in time.
    pub fn count(&mut self, id: &str, solved: bool, now: i64) {
        if self.is_under_way(now) && self.waiting() == Some(id) {
            self.score += u16::from(solved);
            self.misses += u8::from(!solved);
        }
    }

    /// The later climb, with the best scores of both.
    pub fn merge(self, other: Climb) -> Climb {
        let (earlier, mut later) = if self < other { (self, other) } else { (other, self) };
        for timed in [false, true] {
            let best = match earlier.started == later.started {
                true => earlier.earlier_best[usize::from(timed)],
                false => earlier.best(timed),
            };
            later.earlier_best[usize::from(timed)] =
                later.earlier_best[usize::from(timed)].max(best);
        }
        later
    }
}
