//! What each player has had so far, and what she must therefore not be given.

use serde::Serialize;
use utoipa::ToSchema;

use crate::tournament::{Board, System, Tournament};

/// A rule of pairing that a board breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = PairingFlaw)]
pub enum Flaw {
    MetBefore,
    SecondBye,
    /// One army three times running, or three times more than the other.
    SameArmy,
}

/// One player's part in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Absent,
    Bye {
        score: u32,
    },
    /// The score is unknown while the game goes on.
    Game {
        opponent: usize,
        silver: bool,
        score: Option<u32>,
    },
    Forfeit {
        opponent: usize,
        silver: bool,
        score: u32,
    },
}

impl Turn {
    pub(crate) fn score(self) -> u32 {
        match self {
            Turn::Absent => 0,
            Turn::Bye { score } | Turn::Forfeit { score, .. } => score,
            Turn::Game { score, .. } => score.unwrap_or(0),
        }
    }
}

/// One player's turns, a round each.
#[derive(Clone, Debug)]
pub(crate) struct Past(pub(crate) Vec<Turn>);

impl Past {
    pub(crate) fn score(&self) -> u32 {
        self.0.iter().map(|turn| turn.score()).sum()
    }

    pub(crate) fn has_met(&self, other: usize) -> bool {
        self.0.iter().any(|turn| matches!(turn, Turn::Game { opponent, .. } if *opponent == other))
    }

    pub(crate) fn has_forfeit_with(&self, other: usize) -> bool {
        self.0
            .iter()
            .any(|turn| matches!(turn, Turn::Forfeit { opponent, .. } if *opponent == other))
    }

    pub(crate) fn had_bye(&self) -> bool {
        self.0.iter().any(|turn| matches!(turn, Turn::Bye { .. }))
    }

    /// 1 for each game with silver and -1 with bronze, the latest first.
    fn armies(&self) -> impl Iterator<Item = i32> {
        self.0.iter().rev().filter_map(|turn| match turn {
            Turn::Game { silver, .. } => Some(if *silver { 1 } else { -1 }),
            _ => None,
        })
    }

    pub(crate) fn may_have(&self, silver: bool) -> bool {
        let army = if silver { 1 } else { -1 };
        army * self.armies().sum::<i32>() < 2 && !self.armies().take(2).eq([army, army])
    }

    /// How much she is owed silver; below zero, bronze. The balance counts before the last game.
    pub(crate) fn claim_to_silver(&self) -> i32 {
        -(2 * self.armies().sum::<i32>() + self.armies().next().unwrap_or(0))
    }
}

impl Tournament {
    /// Each player's, over the first `rounds`.
    pub(crate) fn pasts(&self, rounds: usize) -> Vec<Past> {
        let mut pasts = vec![Past(vec![Turn::Absent; rounds]); self.players];
        let bye = Turn::Bye { score: if self.system == System::Swiss { 2 } else { 0 } };
        for (round, boards) in self.rounds[..rounds].iter().enumerate() {
            for &Board { silver, bronze, outcome } in boards {
                let Some(bronze) = bronze else {
                    pasts[silver].0[round] = bye;
                    continue;
                };
                for (seat, (player, opponent)) in
                    [(silver, bronze), (bronze, silver)].into_iter().enumerate()
                {
                    let (silver, score) = (seat == 0, outcome.map(|it| it.scores()[seat]));
                    pasts[player].0[round] = match score {
                        Some(score) if outcome.is_some_and(|it| !it.was_played()) => {
                            Turn::Forfeit { opponent, silver, score }
                        }
                        _ => Turn::Game { opponent, silver, score },
                    };
                }
            }
        }
        pasts
    }

    /// The worst flaw of each board, if they were those of this round, from 0.
    pub fn flaws(&self, round: usize, boards: &[Board]) -> Vec<Option<Flaw>> {
        let pasts = self.pasts(round);
        let flaw = |&Board { silver, bronze, .. }: &Board| match bronze {
            // A round robin's bye is worth nothing, and absences can force a second.
            None => {
                (self.system == System::Swiss && pasts[silver].had_bye()).then_some(Flaw::SecondBye)
            }
            Some(bronze) if pasts[silver].has_met(bronze) => Some(Flaw::MetBefore),
            Some(bronze) => (!pasts[silver].may_have(true) || !pasts[bronze].may_have(false))
                .then_some(Flaw::SameArmy),
        };
        boards.iter().map(flaw).collect()
    }
}
