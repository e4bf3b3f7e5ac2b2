//! What waits for a player. Her page asks every few seconds, which also says that she is here.

use anneau_game::{GameId, PlayerId};
use serde::Serialize;
use utoipa::ToSchema;

use super::question::AskedQuestion;
use super::seats::{Call, Named};
use super::tournament::KeptTournament;
use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;

const HERE_MS: i64 = 30_000;
/// Her presence is written no more often than this.
const NOTED_EVERY_MS: i64 = 12_000;

#[derive(Serialize, ToSchema)]
pub struct Inbox {
    /// The others of her household or class who have a page open.
    here: Vec<Named>,
    challengers: Vec<Named>,
    /// Whom she has asked for a game.
    #[schema(required)]
    challenged: Option<PlayerId>,
    /// A game of a tournament or a challenge, until it is over.
    #[schema(required)]
    game: Option<GameId>,
    #[schema(required)]
    question: Option<AskedQuestion>,
}

impl App {
    pub async fn inbox(&self, caller: &Caller) -> Result<Inbox> {
        let (player, now) = (self.named_player(caller).await?, self.host.date());
        let present = self.store.present_since(&player.household, now - HERE_MS).await?;
        if !present.iter().any(|(id, seen)| *id == player.id && *seen > now - NOTED_EVERY_MS) {
            self.store.note_presence(&player.id).await?;
        }
        let mut others = self.store.pupils(&player.household).await?;
        others.retain(|other| other.id != player.id && !other.name.is_empty());
        let challenges = self.open_challenges(&player).await?;
        let asked_by =
            |id: &PlayerId| challenges.iter().find(|it| it.id == **id).map(|it| &it.value.to);
        Ok(Inbox {
            here: others
                .iter()
                .filter(|it| present.iter().any(|(id, _)| *id == it.id))
                .map(Into::into)
                .collect(),
            challengers: others
                .iter()
                .filter(|it| asked_by(&it.id) == Some(&player.id))
                .map(Into::into)
                .collect(),
            challenged: asked_by(&player.id).cloned(),
            game: self.game_awaiting(&player.id).await?,
            question: self.question_for(&player).await?,
        })
    }

    /// Until it is over, or the teacher has given its result. Her board comes before a friendly game.
    async fn game_awaiting(&self, player: &PlayerId) -> Result<Option<GameId>> {
        for is_for_a_board in [true, false] {
            let filed = self.store.club_record(&Call::id(player, is_for_a_board)).await?;
            let Some(Call { game, tournament }) = filed.map(|it| it.value) else { continue };
            let is_wanted = match tournament {
                Some(id) => {
                    let event = self.store.club_record::<KeptTournament>(&id).await?;
                    event.is_some_and(|event| event.value.awaits(&game))
                }
                None => true,
            };
            if is_wanted && self.game_if_kept(&game).await?.is_some_and(|it| it.outcome().is_none())
            {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }
}
