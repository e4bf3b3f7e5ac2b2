//! An exercise, as a lesson's file states it.

use anneau_rules::{Role, Setup};
use serde::Deserialize;

use super::goals::Goal;
use super::stage::Stage;
use super::written::{Moves, Written};

/// The most steps in an exercise of a test.
const SHORT: usize = 3;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    /// Keys its stars, so it never changes: `rook-3`.
    pub id: String,
    fen: Written<Setup>,
    /// Moves that the player watches first.
    after: Option<Written<Moves>>,
    pub(super) goal: Goal,
    /// The fewest steps that solve it.
    pub best: usize,
    /// The one kind of piece that may move.
    pub(super) only: Option<Written<Role>>,
    /// A message said before the goal.
    pub(super) tip: Option<String>,
    /// A message said in place of the goal's own, before the first step.
    pub(super) ask: Option<String>,
}

impl Exercise {
    /// The boards to watch before the player's own. Most exercises have none.
    pub fn prelude(&self) -> Vec<Stage> {
        self.opening().0
    }

    /// The prelude, and the board at the first step.
    pub(super) fn opening(&self) -> (Vec<Stage>, Stage) {
        let mut stage = Stage { stars: self.goal.stars(), ..Stage::new(self.fen.0) };
        let mut prelude = Vec::new();
        for &mv in self.after.iter().flat_map(|moves| &moves.0) {
            prelude.push(stage);
            stage = stage.play(mv).unwrap_or_else(|_| panic!("{}: {mv} is refused", self.id));
        }
        (prelude, stage)
    }

    /// The kind of piece that the player meets here, and has to recognise.
    pub fn introduces(&self) -> Option<Role> {
        self.goal.introduces()
    }

    /// Whether it is short, and makes sense away from its lesson.
    pub fn suits_a_test(&self) -> bool {
        let needs_words = self.tip.is_some() || self.ask.is_some() || self.goal.needs_our_words();
        self.best <= SHORT && (self.goal.is_best_move() || !needs_words)
    }
}
