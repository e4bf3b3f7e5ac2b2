//! The goals that an exercise can set, one family a file.

mod combination;
mod consequence;
mod custom;
mod defence;
mod ending;
mod lone_king;
mod mate_table;
mod one_move;
mod plan;
pub mod proof;
mod question;
mod race;
mod search;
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
    Combination(combination::Combination),
    Defend(defence::Defend),
    ForceDraw(defence::ForceDraw),
    Ending(ending::Ending),
    Plan(plan::Plan),
    Custom(custom::Custom),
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
            Goal::Combination(goal) => goal,
            Goal::Defend(goal) => goal,
            Goal::ForceDraw(goal) => goal,
            Goal::Ending(goal) => goal,
            Goal::Plan(goal) => goal,
            Goal::Custom(goal) => goal,
            Goal::Race(goal) => goal,
            Goal::LoneKing(goal) => goal,
        }
    }

    /// Whether "Find the best move" says all that the player needs.
    pub(super) fn is_best_move(&self) -> bool {
        use combination::Combination::{ForceMate, Win};
        matches!(
            self,
            Goal::Combination(Win(_) | ForceMate)
                | Goal::OneMove(one_move::OneMove::Mate)
                | Goal::Defend(_)
        )
    }

    /// Whether it asks for names or letters, which a good player may not know as we write them.
    pub(super) fn needs_our_words(&self) -> bool {
        use search::Search::{Army, File, Place, Rank, Role, Square};
        matches!(
            self,
            Goal::Search(Army(_) | Role(_) | Place(_) | Square(_) | File(_) | Rank(_))
                | Goal::Custom(custom::Custom::Read(_))
        )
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
