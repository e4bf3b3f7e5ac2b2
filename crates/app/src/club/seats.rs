//! Seating two players of a household at one game, each on her own device.

use anneau_game::{BySeat, Denial, Game, GameId, GameSetup, Holder, Player, PlayerId, TimeControl};
use anneau_store::{ClubRecord, Profile};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::error::{Error, Result};

#[derive(Clone, Serialize, ToSchema)]
pub struct Named {
    pub(super) id: PlayerId,
    pub(super) name: String,
}

impl From<&Profile> for Named {
    fn from(player: &Profile) -> Named {
        Named { id: player.id.clone(), name: player.name.clone() }
    }
}

/// A game that a player's screen should open.
#[derive(Serialize, Deserialize)]
pub(super) struct Call {
    pub(super) game: GameId,
    pub(super) tournament: Option<String>,
}

impl Call {
    /// She has one of each kind, so that a friendly game does not hide her board.
    pub(super) fn id(player: &PlayerId, is_for_a_board: bool) -> String {
        format!("{player} {}", if is_for_a_board { "board" } else { "friendly" })
    }
}

impl ClubRecord for Call {
    const KIND: &'static str = "call";
}

/// Silver, then bronze.
pub(super) fn game_between(
    players: [&Profile; 2],
    clock: Option<TimeControl>,
    strict: bool,
) -> Result<Game> {
    let chair = |player: &Profile| {
        let holder = Holder { player: Some(player.id.clone()), ..Holder::of(&player.household) };
        Player { profile: Some(player.id.clone()), clock, holder, ..Player::named(&player.name) }
    };
    let owner = Some(players[0].household.clone());
    Ok(Game::new(GameSetup {
        players: BySeat(players.map(chair)),
        owner,
        strict,
        ..GameSetup::default()
    })?)
}

impl App {
    pub(super) async fn call_to(
        &self,
        game: &GameId,
        tournament: Option<&str>,
        players: [&Profile; 2],
    ) -> Result<()> {
        let call = Call { game: game.clone(), tournament: tournament.map(Into::into) };
        for player in players {
            let id = Call::id(&player.id, tournament.is_some());
            self.store.file_record(&player.household, &id, &call).await?;
        }
        Ok(())
    }

    pub(super) async fn game_if_kept(&self, id: &GameId) -> Result<Option<Game>> {
        match self.game(id).await {
            Err(Error::Denied(Denial::Deleted)) => Ok(None),
            found => Ok(Some(found?.game)),
        }
    }
}
