//! What is recorded of a tournament. These shapes are stored, so they only ever grow.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = TournamentSystem)]
pub enum System {
    Swiss,
    RoundRobin,
}

/// A board's result, silver's score first. A game won by forfeit was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub enum BoardResult {
    #[serde(rename = "1-0")]
    SilverWins,
    #[serde(rename = "0-1")]
    BronzeWins,
    #[serde(rename = "1/2-1/2", alias = "½-½")]
    Draw,
    #[serde(rename = "+/-")]
    BronzeForfeits,
    #[serde(rename = "-/+")]
    SilverForfeits,
    #[serde(rename = "-/-", alias = "0-0")]
    BothForfeit,
}

impl BoardResult {
    /// Silver's half points, then bronze's.
    pub(crate) fn scores(self) -> [u32; 2] {
        match self {
            BoardResult::SilverWins | BoardResult::BronzeForfeits => [2, 0],
            BoardResult::BronzeWins | BoardResult::SilverForfeits => [0, 2],
            BoardResult::Draw => [1, 1],
            BoardResult::BothForfeit => [0, 0],
        }
    }

    pub(crate) fn was_played(self) -> bool {
        matches!(self, BoardResult::SilverWins | BoardResult::BronzeWins | BoardResult::Draw)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub silver: usize,
    /// Nobody, for a bye.
    pub bronze: Option<usize>,
    pub outcome: Option<BoardResult>,
}

impl Board {
    pub fn new(silver: usize, bronze: Option<usize>) -> Board {
        Board { silver, bronze, outcome: None }
    }

    pub fn awaits_result(&self) -> bool {
        self.bronze.is_some() && self.outcome.is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub system: System,
    /// How many have entered. A latecomer was absent from the rounds before.
    pub players: usize,
    /// A player on no board of a round was absent.
    pub rounds: Vec<Vec<Board>>,
}
