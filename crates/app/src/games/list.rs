//! A household's list of games.

use anneau_game::{Denial, GameId, PlayerId};
use anneau_store::ListPage;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits;
use crate::wire::GameList;

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Playing,
    Over,
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ListQuery {
    #[param(inline)]
    pub state: Option<Stage>,
    /// Only this player's games.
    pub profile: Option<PlayerId>,
    /// From 1 to 100; 20 by default.
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub after: Option<String>,
}

impl App {
    /// Most recently played first.
    pub async fn list_games(&self, caller: &Caller, query: ListQuery) -> Result<GameList> {
        let owner = match &query.profile {
            Some(id) => self.player(caller, id).await?.id.to_string(),
            None => self.household(caller)?.to_string(),
        };
        let limit = query.limit.unwrap_or(20).clamp(1, 100);
        let after = query.after.as_deref().map(read_cursor).transpose()?;
        let finished = query.state.map(|state| state == Stage::Over);
        let mut games = self
            .store
            .list_games(ListPage { owner: &owner, finished, after, limit: limit + 1 })
            .await?;
        let more = games.len() > limit as usize;
        games.truncate(limit as usize);
        let next = games.last().filter(|_| more).map(|last| format!("{}_{}", last.rank, last.id));
        let own = self.players_of(caller).await?;
        for summary in games.iter_mut().map(|game| &mut game.summary) {
            for player in [&mut summary.silver, &mut summary.bronze] {
                player.profile.take_if(|id| own.iter().all(|profile| profile.id != *id));
            }
        }
        Ok(GameList { games: games.into_iter().map(Into::into).collect(), next })
    }

    /// Takes a game off the household's lists. The other player of a shared game keeps theirs.
    pub async fn delete_game(&self, caller: &Caller, id: GameId) -> Result<()> {
        let household = self.household(caller)?;
        if !limits::is_id(&id) || !self.store.delete_game(&id, household).await? {
            return Err(Denial::Deleted.into());
        }
        self.live.games_changed([id]).await;
        Ok(())
    }
}

fn read_cursor(text: &str) -> Result<(i64, &str)> {
    let parts = text.split_once('_').filter(|(_, id)| limits::is_id(id));
    let cursor = parts.and_then(|(rank, id)| Some((rank.parse().ok()?, id)));
    cursor.ok_or_else(|| Error::malformed("after"))
}
