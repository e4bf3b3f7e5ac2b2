//! What is recorded of a game. These shapes are stored, so they only ever grow.

use anneau_rules as rules;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{CoachSettings, GameId, GameSetup, Millis, Pause, Player, PlayerId, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Moved {
        uci: String,
        at: Millis,
        /// The mover's time, increment included.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        left: Option<u32>,
    },
    /// Also reopens a game that had ended. No move is undone when none ended it.
    TookBack {
        plies: usize,
        at: Millis,
    },
    Swapped {
        at: Millis,
    },
    Offered(Offer),
    Declined,
    Ended {
        outcome: Outcome,
        at: Millis,
    },
    Paused {
        why: Pause,
        at: Millis,
    },
    Resumed {
        at: Millis,
    },
    /// The chair now waits for a guest.
    Opened {
        seat: Seat,
        at: Millis,
    },
    Seated {
        seat: Seat,
        player: Box<Player>,
        at: Millis,
    },
    Coached {
        seat: Seat,
        coach: CoachSettings,
    },
    Rematched {
        game: GameId,
    },
    /// The rematch was deleted, so there may be another.
    RematchDropped,
    /// That player deleted a shared game from their list, and will not come back.
    Left {
        seat: Seat,
    },
    /// That profile was erased.
    Forgotten {
        profile: PlayerId,
    },
}

/// Edits every player that a game's record mentions.
pub fn rewrite_players(
    setup: &mut GameSetup,
    events: &mut [Vec<Event>],
    edit: impl FnMut(&mut Player),
) {
    let guests = events.iter_mut().flatten().filter_map(|event| match event {
        Event::Seated { player, .. } => Some(&mut **player),
        _ => None,
    });
    setup.players.0.iter_mut().chain(guests).for_each(edit);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    Draw,
    TakeBack,
    Swap,
    Pause,
    Rematch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Seat,
    /// The id that a rematch would get.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_game: Option<GameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub status: Status,
    /// Nobody, in a draw.
    pub winner: Option<Seat>,
    /// Who resigned or ran out of time, even if the game is then drawn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Seat>,
}

/// Whether a game goes on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Playing,
    Checkmate,
    Stalemate,
    DeadPosition,
    SeventyFiveMoves,
    FivefoldRepetition,
    /// A draw when the other side could never mate.
    Resignation,
    Agreement,
    FiftyMoves,
    ThreefoldRepetition,
    /// A draw when the other side could never mate.
    OutOfTime,
    /// A tournament's arbiter gave the result.
    Adjudication,
    /// She gave neither player a point.
    DoubleForfeit,
}

impl Status {
    /// Whether the last move ended the game, rather than a player's word or a clock.
    pub(crate) fn is_on_the_board(self) -> bool {
        use Status::*;
        matches!(self, Checkmate | Stalemate | DeadPosition | SeventyFiveMoves | FivefoldRepetition)
    }
}

impl From<rules::Status> for Status {
    fn from(status: rules::Status) -> Status {
        match status {
            rules::Status::Playing => Status::Playing,
            rules::Status::Checkmate => Status::Checkmate,
            rules::Status::Stalemate => Status::Stalemate,
            rules::Status::DeadPosition => Status::DeadPosition,
            rules::Status::SeventyFiveMoves => Status::SeventyFiveMoves,
            rules::Status::FivefoldRepetition => Status::FivefoldRepetition,
        }
    }
}

impl From<rules::Claim> for Status {
    fn from(claim: rules::Claim) -> Status {
        match claim {
            rules::Claim::FiftyMoves => Status::FiftyMoves,
            rules::Claim::ThreefoldRepetition => Status::ThreefoldRepetition,
        }
    }
}
