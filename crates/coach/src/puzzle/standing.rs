//! How well a player solves, in all and in each skill.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::record::PuzzleResult;
use super::theme::Theme;
use crate::lessons::Skill;

const LOWEST_RATING: i32 = 400;
const HIGHEST_RATING: i32 = 3000;
const LEVELS: i32 = 10;
const POINTS_PER_LEVEL: i32 = 150;
/// Puzzles are this much easier than the player, so that she solves about four in five.
const KINDNESS: i32 = 235;
/// How far one puzzle moves a skill from the rest, at most.
const SKILL_STEP: f64 = 40.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub tried: u32,
    /// At the first try, with no hint.
    pub solved: u32,
}

impl Tally {
    pub(crate) fn count(&mut self, solved: bool) {
        self.tried = self.tried.saturating_add(1);
        self.solved = self.solved.saturating_add(solved.into());
    }
}

/// The first release stored this. It is now only where the replay of her results begins.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct SolverStanding {
    #[serde(flatten)]
    pub total: Tally,
    /// Never shown: the puzzles' grades are estimates.
    rating: i32,
    #[serde(deserialize_with = "known_themes")]
    pub(crate) themes: BTreeMap<Theme, Tally>,
    #[serde(skip)]
    highest: i32,
    /// How far above her rating she solves in each skill.
    #[serde(skip)]
    leanings: BTreeMap<Skill, i32>,
}

/// A program may write this row too. An entry that means nothing must not cost her the others.
fn known_themes<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<Theme, Tally>, D::Error> {
    let known = |(code, tally): (String, Value)| {
        Some((Theme::from_code(&code)?, Tally::deserialize(tally).ok()?))
    };
    Ok(BTreeMap::deserialize(from)?.into_iter().filter_map(known).collect())
}

impl Default for SolverStanding {
    fn default() -> SolverStanding {
        let (themes, leanings) = Default::default();
        SolverStanding {
            total: Tally::default(),
            rating: LOWEST_RATING,
            themes,
            highest: 0,
            leanings,
        }
    }
}

impl SolverStanding {
    /// The rating of the puzzles that suit the middle of a level.
    pub fn aim_of_level(level: i32) -> i32 {
        LOWEST_RATING + (2 * level.clamp(1, LEVELS) - 1) * POINTS_PER_LEVEL / 2 - KINDNESS
    }

    fn rating(&self) -> i32 {
        self.rating.clamp(LOWEST_RATING, HIGHEST_RATING)
    }

    pub(crate) fn leaning(&self, skill: Skill) -> i32 {
        self.leanings.get(&skill).copied().unwrap_or(0)
    }

    pub(crate) fn rating_in(&self, skill: Option<Skill>) -> i32 {
        self.rating() + skill.map_or(0, |skill| self.leaning(skill))
    }

    /// From 1 to 10, and how far she is toward the next, from 0 to 1. A level once reached is kept.
    pub fn level(&self) -> (i32, f32) {
        let points = |rating: i32| rating - LOWEST_RATING;
        let passed = (points(self.rating().max(self.highest)) / POINTS_PER_LEVEL).min(LEVELS - 1);
        let through = points(self.rating()) as f32 / POINTS_PER_LEVEL as f32 - passed as f32;
        (passed + 1, through.clamp(0.0, 1.0))
    }

    /// The rating of a puzzle of this theme that suits the player now.
    pub fn aim(&self, theme: Theme) -> i32 {
        self.rating_in(theme.skill()) - KINDNESS
    }

    /// Elo's rule. The first puzzles count for more, so that a club player is soon at her level.
    pub fn count(&mut self, &PuzzleResult { rating, theme, solved, .. }: &PuzzleResult) {
        let gap = f64::from(i32::from(rating) - self.rating_in(theme.skill()));
        let surprise = f64::from(solved) - 1.0 / (1.0 + 10f64.powf(gap / 400.0));
        let step = 30.0 + 4000.0 / (f64::from(self.total.tried) + 14.0);
        self.highest = self.highest.max(self.rating());
        self.rating = self.rating() + (step * surprise).round() as i32;
        if let Some(skill) = theme.skill() {
            *self.leanings.entry(skill).or_default() += (SKILL_STEP * surprise).round() as i32;
        }
        self.total.count(solved);
        self.themes.entry(theme).or_default().count(solved);
    }
}
