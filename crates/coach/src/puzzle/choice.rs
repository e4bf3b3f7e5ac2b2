//! Which puzzle to set.

use anneau_rules::Side;

use super::play::Puzzle;
use super::shipped::LISTINGS;
use super::theme::{Theme, Themes};
use crate::lessons::Skill;

// Costs are in points of rating away from the aim.
/// Puzzles this close to the aim are as good as each other.
const SPREAD: u64 = 120;
/// A puzzle comes round again only when every new one is this much further.
const SEEN: i32 = 250;
/// A wish is within reach when so many puzzles cost no more than this.
const REACH: (usize, i32) = (8, 200);
/// She asked for one theme that she was not taught, and need not meet a second with it.
const UNTAUGHT: i32 = 400;
/// Below this aim she leads silver, as in the story, if any puzzle allows.
const SILVER_BELOW: i32 = 800;
const BRONZE: i32 = 10_000;

/// What a player has asked to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Taught,
    /// What she has been taught of it.
    Skill(Skill),
    /// Taught or not.
    Theme(Theme),
    Everything,
}

#[derive(Clone, Debug)]
pub struct Wish {
    /// The puzzle has one of these.
    pub wanted: Themes,
    /// It has no theme but these, unless she has `asked` for the wanted ones.
    taught: Themes,
    asked: bool,
    /// The rating that suits a puzzle of each main theme.
    aims: Vec<i32>,
}

impl Wish {
    pub fn new(focus: Focus, taught: Themes, aim: impl Fn(Theme) -> i32) -> Wish {
        let (wanted, asked) = match focus {
            Focus::Taught => (taught, false),
            Focus::Skill(skill) => {
                (taught.iter().filter(|it| it.skill() == Some(skill)).collect(), false)
            }
            Focus::Theme(theme) => (Themes::NONE.with(theme), true),
            Focus::Everything => (Themes::ALL, true),
        };
        Wish { wanted, taught, asked, aims: Theme::ALL.iter().copied().map(aim).collect() }
    }

    pub fn aim(&self, theme: Theme) -> i32 {
        self.aims[theme as usize]
    }

    fn cost(&self, rating: u16, themes: Themes, player: Side, luck: u64) -> Option<i32> {
        let is_taught = themes.is_within(self.taught);
        // A puzzle counts for the skill of its main theme.
        let fits = match self.asked {
            true => themes.meets(self.wanted),
            false => is_taught && self.wanted.contains(themes.main()),
        };
        if !fits {
            return None;
        }
        let aim = self.aim(themes.main());
        let is_new = |theme: &Theme| !self.taught.contains(*theme) && !self.wanted.contains(*theme);
        let untaught = if is_taught { 0 } else { themes.iter().filter(is_new).count() as i32 };
        let luck = (luck ^ luck >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let side = if player == Side::Bronze && aim < SILVER_BELOW { BRONZE } else { 0 };
        Some((i32::from(rating) - aim).abs() + (luck % SPREAD) as i32 + untaught * UNTAUGHT + side)
    }

    /// The shipped puzzles that fit, the best first. The seed settles the order of equals.
    pub fn ranked(&self, seed: u64) -> impl Iterator<Item = (i32, Puzzle)> + use<> {
        let mut ranked: Vec<_> = (LISTINGS.iter().zip(1_u64..))
            .filter_map(|(it, place)| {
                let luck = seed ^ place.wrapping_mul(0xbf58_476d_1ce4_e5b9);
                Some((self.cost(it.rating, it.themes, it.player(), luck)?, it))
            })
            .collect();
        ranked.sort_by_key(|(cost, _)| *cost);
        ranked.into_iter().map(|(cost, listing)| (cost, listing.puzzle()))
    }

    pub fn is_within_reach(&self) -> bool {
        self.ranked(0).nth(REACH.0).is_some_and(|(cost, _)| cost <= REACH.1)
    }

    /// Among the shipped puzzles and some `imported` ones, a new one if there is any near the aim.
    pub fn choose(
        &self,
        imported: Vec<Puzzle>,
        is_seen: impl Fn(&str) -> bool,
        seed: u64,
    ) -> Option<Puzzle> {
        let mut shipped = self.ranked(seed).peekable();
        let best = shipped.peek().cloned();
        let first_new = shipped.find(|(_, puzzle)| !is_seen(puzzle.id()));
        let imported = imported.into_iter().filter_map(|it| {
            Some((self.cost(it.rating, it.themes, it.player(), seed ^ it.start().hash())?, it))
        });
        let cost = |(cost, it): &(i32, Puzzle)| cost + if is_seen(it.id()) { SEEN } else { 0 };
        imported.chain(best).chain(first_new).min_by_key(cost).map(|(_, puzzle)| puzzle)
    }
}
