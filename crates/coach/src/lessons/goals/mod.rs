//! The goals that an exercise can set, one family a file.

mod consequence;
mod lone_king;
mod mate_table;
mod one_move;
mod question;
mod race;
mod search;
mod tactic;
mod task;
mod tour;

use anneau_rules::{Bitboard, Role};
use serde::Deserialize;

use super::written::values;
pub(super) use task::{Progress, Task};

#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "one of the goals listed in docs/lessons.md")]
pub(super) enum Goal {
    Search(search::Search),
    Question(question::Question),
    Tour(tour::Tour),
    OneMove(one_move::OneMove),
    Tactic(tactic::Tactic),
    Race(race::Race),
    LoneKing(lone_king::LoneKing),
}

impl Goal {
    pub(super) fn task(&self) -> &dyn Task {
        match self {
            Goal::Search(goal) => goal,
            Goal::Question(goal) => goal,
            Goal::Tour(goal) => goal,
            Goal::OneMove(goal) => goal,
            Goal::Tactic(goal) => goal,
            Goal::Race(goal) => goal,
            Goal::LoneKing(goal) => goal,
        }
    }

    /// Whether "Find the best move" says all that the player needs.
    pub(super) fn is_best_move(&self) -> bool {
        matches!(self, Goal::Tactic(_) | Goal::OneMove(one_move::OneMove::Mate))
    }

    pub(super) fn introduces(&self) -> Option<Role> {
        match self {
            Goal::Search(search::Search::Role(role)) => Some(role.0),
            _ => None,
        }
    }

    pub(super) fn stars(&self) -> Bitboard {
        match self {
            Goal::Tour(tour::Tour::Stars(squares)) => values(squares).collect(),
            _ => Bitboard::EMPTY,
        }
    }
}
