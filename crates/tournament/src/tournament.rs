//! What is recorded of a tournament. These shapes are stored, so they only ever grow.

use std::collections::HashSet;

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

    fn players(&self) -> impl Iterator<Item = usize> {
        [self.silver].into_iter().chain(self.bronze)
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

impl Tournament {
    /// Each round seats only players who have entered, and each of them once.
    pub fn is_sound(&self) -> bool {
        self.rounds.iter().all(|boards| {
            let mut seated = HashSet::new();
            boards.iter().flat_map(Board::players).all(|it| it < self.players && seated.insert(it))
        })
    }

    /// Whether it is `earlier`, with at most more players, results and rounds.
    pub fn continues(&self, earlier: &Tournament) -> bool {
        let is_kept = |(now, then): (&Board, &Board)| {
            then == now || *then == Board::new(now.silver, now.bronze)
        };
        let mut rounds = self.rounds.iter().zip(&earlier.rounds);
        self.players >= earlier.players
            && self.rounds.len() >= earlier.rounds.len()
            && rounds
                .all(|(now, then)| now.len() == then.len() && now.iter().zip(then).all(is_kept))
    }

    /// Of the first `called` entries, those on no board of the latest round.
    pub fn absentees(&self, called: usize) -> Vec<usize> {
        let Some(latest) = self.rounds.last() else { return Vec::new() };
        let seated: HashSet<_> = latest.iter().flat_map(Board::players).collect();
        (0..called.min(self.players)).filter(|entry| !seated.contains(entry)).collect()
    }
}
