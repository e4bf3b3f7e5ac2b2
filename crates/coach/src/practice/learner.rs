//! All that is known of one player, at one moment.

use std::collections::{BTreeMap, BTreeSet};

use super::day::DayRecord;
use crate::journey::Journey;
use crate::lessons::LessonRecord;
use crate::puzzle::{Focus, PuzzleResult, Revision, SolverStanding, Theme, Themes, Wish};

const DAY_MILLIS: i64 = 86_400_000;
/// Her games speak of her for this long.
const RECENT_REVIEWS: usize = 10;

/// Times are in milliseconds since 1970, and days are counted from then where she lives.
#[derive(Clone, Copy, Debug)]
pub struct Calendar {
    pub now: i64,
    pub ahead_of_utc: i64,
}

impl Calendar {
    pub fn day(self, time: i64) -> i64 {
        time.saturating_add(self.ahead_of_utc).div_euclid(DAY_MILLIS)
    }

    pub fn today(self) -> i64 {
        self.day(self.now)
    }

    pub fn is_today(self, time: i64) -> bool {
        self.day(time) == self.today()
    }
}

/// Something, and when it last changed.
#[derive(Clone, Debug)]
pub struct Dated<T> {
    pub at: i64,
    pub value: T,
}

#[derive(Clone, Debug)]
pub struct Learner {
    pub calendar: Calendar,
    pub journey: Journey,
    /// By lesson id.
    pub lessons: BTreeMap<String, Dated<LessonRecord>>,
    /// With every result counted.
    pub standing: SolverStanding,
    pub results: BTreeSet<PuzzleResult>,
    pub mistakes: Vec<Revision>,
    /// For each game reviewed, how often each cause tripped her. The oldest first.
    pub reviews: Vec<Dated<BTreeMap<String, u32>>>,
    /// How often a move of hers was refused in a game, by the rules' reason.
    pub refusals: BTreeMap<String, Dated<u32>>,
    pub days: BTreeMap<i64, DayRecord>,
    /// For each game against a captain that she finished today, the land whose challenge it was.
    pub games_today: Vec<Option<String>>,
}

impl Learner {
    /// The themes whose lessons she has finished, or was placed beyond.
    pub fn taught(&self) -> Themes {
        let is_taught = |theme: &Theme| theme.lesson().is_some_and(|it| self.journey.is_taught(it));
        Theme::ALL.iter().copied().filter(is_taught).collect()
    }

    /// For puzzles that suit her.
    pub fn wish(&self, focus: Focus) -> Wish {
        Wish::new(focus, self.taught(), |theme| self.standing.aim(theme))
    }

    /// The longest overdue first.
    pub fn mistakes_due(&self) -> Vec<&Revision> {
        let mut due: Vec<_> =
            self.mistakes.iter().filter(|it| it.is_due(self.calendar.now)).collect();
        due.sort_by_key(|revision| revision.due);
        due
    }

    pub(super) fn recent_reviews(&self) -> &[Dated<BTreeMap<String, u32>>] {
        &self.reviews[self.reviews.len().saturating_sub(RECENT_REVIEWS)..]
    }
}
