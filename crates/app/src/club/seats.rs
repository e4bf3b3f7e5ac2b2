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

/// The game that a player's screen should open, filed under her id.
#[derive(Serialize, Deserialize)]
struct Call(GameId);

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
    pub(super) async fn call_to(&self, game: &GameId, players: [&Profile; 2]) -> Result<()> {
        for player in players {
            self.store.file_record(&player.household, &player.id, &Call(game.clone())).await?;
        }
        Ok(())
    }

    /// Until it is over.
    pub(super) async fn game_awaiting(&self, player: &PlayerId) -> Result<Option<GameId>> {
        let Some(Call(id)) = self.store.club_record(player).await?.map(|it| it.value) else {
            return Ok(None);
        };
        if self.game_if_kept(&id).await?.is_some_and(|game| game.outcome().is_none()) {
            return Ok(Some(id));
        }
        Ok(None)
    }

    pub(super) async fn game_if_kept(&self, id: &GameId) -> Result<Option<Game>> {
        match self.game(id).await {
            Err(Error::Denied(Denial::Deleted)) => Ok(None),
            found => Ok(Some(found?.game)),
        }
    }
}
