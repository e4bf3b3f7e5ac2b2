//! What is kept ready beside a game's events, since it follows from them.

use anneau_game::{Game, GameId, PlayerId, Seat, Status};
use anneau_rules::Side;
use serde::{Deserialize, Serialize};

use crate::error::Result;

/// What a list shows of a game, kept ready so that listing replays nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub silver: SummarizedPlayer,
    pub bronze: SummarizedPlayer,
    pub fen: String,
    pub plies: u32,
    pub status: Status,
    pub shared: bool,
    /// A seat waits for whoever takes up its invitation.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub vacant: bool,
    /// The land whose captain sets the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SummarizedPlayer {
    pub name: String,
    pub profile: Option<PlayerId>,
    pub opponent: Option<String>,
    pub won: bool,
}

impl Summary {
    pub(crate) fn of(game: &Game) -> Summary {
        let player = |side| {
            let player = game.player(side);
            SummarizedPlayer {
                name: player.name.clone(),
                profile: player.profile.clone(),
                opponent: player.opponent.clone(),
                won: game.winner() == Some(side),
            }
        };
        Summary {
            silver: player(Side::Silver),
            bronze: player(Side::Bronze),
            fen: game.position().to_string(),
            plies: game.moves().len() as u32,
            status: game.status(),
            shared: game.is_shared(),
            vacant: Seat::BOTH.into_iter().any(|seat| game.is_vacant(seat)),
            challenge: game.setup().challenge.clone(),
        }
    }

    pub fn winner(&self) -> Option<Side> {
        [(Side::Silver, &self.silver), (Side::Bronze, &self.bronze)]
            .into_iter()
            .find_map(|(side, player)| player.won.then_some(side))
    }
}

/// The row of `games` that follows from a game's state.
pub(crate) struct GameRow {
    pub id: GameId,
    pub seq: u32,
    pub played_at: i64,
    pub summary: String,
    pub finished: bool,
    pub flag_at: Option<i64>,
    pub needs_page: bool,
    pub computer_turn: bool,
}

impl GameRow {
    pub(crate) fn new(id: &GameId, seq: u32, game: &Game, played_at: i64) -> Result<GameRow> {
        Ok(GameRow {
            id: id.clone(),
            seq,
            played_at,
            summary: serde_json::to_string(&Summary::of(game))?,
            finished: game.outcome().is_some(),
            flag_at: game.flag_at().map(|at| at as i64),
            needs_page: game.needs_page(),
            computer_turn: game.computer_to_move().is_some(),
        })
    }
}
