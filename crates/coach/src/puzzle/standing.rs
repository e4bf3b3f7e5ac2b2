//! How well a player solves, and so which puzzle she gets next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Puzzle, Theme};

const LOWEST_RATING: i32 = 400;
const HIGHEST_RATING: i32 = 3000;
const LEVELS: i32 = 10;
const POINTS_PER_LEVEL: i32 = 150;
/// Puzzles are this much easier than the player, so that she solves about seven in ten.
const KINDNESS: i32 = 150;
/// Puzzles this close to the aim are as good as each other.
const SPREAD: u64 = 150;
/// A puzzle comes round again only when every new one is this much further from the aim.
const SEEN_PENALTY: i32 = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// At the first try, with no hint.
    pub solved: u32,
    pub tried: u32,
}

impl Tally {
    fn count(&mut self, solved: bool) {
        self.tried = self.tried.saturating_add(1);
        self.solved = self.solved.saturating_add(solved.into());
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    /// Never shown: the shipped puzzles' ratings are estimates.
    rating: i32,
    /// Stored for the pages that read progress. [`Standing::level`] derives it.
    level: i32,
    #[serde(flatten)]
    pub total: Tally,
    themes: BTreeMap<Theme, Tally>,
}

impl Default for Standing {
    fn default() -> Standing {
        Standing {
            rating: LOWEST_RATING,
            level: 1,
            total: Tally::default(),
            themes: BTreeMap::new(),
        }
    }
}

impl Standing {
    fn rating(&self) -> i32 {
        self.rating.clamp(LOWEST_RATING, HIGHEST_RATING)
    }

    /// From 1 to 10, and how far the player is through it, from 0 to 1.
    pub fn level(&self) -> (i32, f32) {
        let points = self.rating() - LOWEST_RATING;
        let passed = (points / POINTS_PER_LEVEL).min(LEVELS - 1);
        (passed + 1, (points as f32 / POINTS_PER_LEVEL as f32 - passed as f32).min(1.0))
    }

    /// The rating of a puzzle that suits the player now. The seed varies it a little.
    pub fn aim(&self, seed: u64) -> i32 {
        self.rating() - KINDNESS + (seed % SPREAD) as i32 - SPREAD as i32 / 2
    }

    /// Elo's rule. The first puzzles count for more, so that a club player is soon at her level.
    pub fn after(mut self, puzzle: &Puzzle, solved: bool) -> Standing {
        let gap = f64::from(i32::from(puzzle.rating) - self.rating());
        let surprise = f64::from(solved) - 1.0 / (1.0 + 10f64.powf(gap / 400.0));
        let step = 60.0 + 2400.0 / (f64::from(self.total.tried) + 12.0);
        self.rating = self.rating() + (step * surprise).round() as i32;
        self.level = self.level().0;
        self.total.count(solved);
        self.themes.entry(puzzle.theme).or_default().count(solved);
        self
    }

    /// A puzzle near the aim, a new one if there is any. The seed settles which.
    pub fn choose<'a>(
        &self,
        puzzles: impl Iterator<Item = &'a Puzzle>,
        is_seen: impl Fn(&Puzzle) -> bool,
        seed: u64,
    ) -> Option<&'a Puzzle> {
        let cost = |puzzle: &&Puzzle| {
            let luck = (puzzle.start().hash() ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
            (i32::from(puzzle.rating) - self.aim(seed)).abs()
                + (luck % SPREAD) as i32
                + if is_seen(puzzle) { SEEN_PENALTY } else { 0 }
        };
        puzzles.min_by_key(cost)
    }
}
