//! Asking someone of one's household or class for a game, with no code.

use anneau_game::{GameId, PlayerId};
use anneau_store::{ClubRecord, Filed, Profile};
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::seats::game_between;
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};

const OPEN_MS: i64 = 2 * 60 * 1000;

/// Filed under the id of the player who asks, so she has one at a time.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ChallengeWish {
    pub(super) to: PlayerId,
}

impl ClubRecord for ChallengeWish {
    const KIND: &'static str = "challenge";
}

#[derive(Serialize, ToSchema)]
pub struct GameToJoin {
    id: GameId,
}

fn gone() -> Error {
    Error::Conflict(Phrase::new("error-challenge-gone"))
}

impl App {
    pub async fn challenge(&self, caller: &Caller, wish: ChallengeWish) -> Result<()> {
        let player = self.named_player(caller).await?;
        self.fellow(&player, &wish.to).await?;
        self.check_may_add_game(caller).await?;
        Ok(self.store.file_record(&player.household, &player.id, &wish).await?)
    }

    /// Lots are drawn for the armies, and the game opens on both screens.
    pub async fn accept_challenge(&self, caller: &Caller, from: &PlayerId) -> Result<GameToJoin> {
        let player = self.named_player(caller).await?;
        let rival = self.fellow(&player, from).await?;
        let is_asked = self
            .open_challenges(&player)
            .await?
            .iter()
            .any(|it| it.id == **from && it.value.to == player.id);
        if !is_asked || !self.store.delete_record::<ChallengeWish>(from).await? {
            return Err(gone());
        }
        self.store.delete_record::<ChallengeWish>(&player.id).await?;
        let players = if self.host.random_number().is_multiple_of(2) {
            [&player, &rival]
        } else {
            [&rival, &player]
        };
        let id = self.add_game(caller, game_between(players, None, false)?).await?;
        self.call_to(&id, None, players).await?;
        Ok(GameToJoin { id })
    }

    /// Withdraws her own challenge, or turns down one that was made to her.
    pub async fn drop_challenge(&self, caller: &Caller, from: &PlayerId) -> Result<()> {
        let player = self.named_player(caller).await?;
        let is_hers = |it: &Filed<ChallengeWish>| {
            it.id == **from && (*from == player.id || it.value.to == player.id)
        };
        if self.open_challenges(&player).await?.iter().any(is_hers) {
            self.store.delete_record::<ChallengeWish>(from).await?;
        }
        Ok(())
    }

    pub(super) async fn open_challenges(
        &self,
        player: &Profile,
    ) -> Result<Vec<Filed<ChallengeWish>>> {
        let mut all = self.store.club_records(&player.household).await?;
        all.retain(|it: &Filed<_>| it.created_at > self.host.date() - OPEN_MS);
        Ok(all)
    }

    async fn fellow(&self, player: &Profile, id: &PlayerId) -> Result<Profile> {
        let others = self
            .store
            .pupils(&player.household)
            .await?
            .into_iter()
            .filter(|other| other.id != player.id);
        others.into_iter().find(|other| other.id == *id).ok_or_else(gone)
    }
}
