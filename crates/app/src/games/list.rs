//! A household's list of games.

use anneau_game::{Actor, Command, Denial, Game, GameId, Holder, PlayerId, Status};
use anneau_rules::Position;
use anneau_store::{ListPage, ListedGame, Owner, Profile};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits;
use crate::policy::Right;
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
    /// Leaves out the games that were opened and left blank.
    pub begun: Option<bool>,
    /// From 1 to 100; 20 by default.
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub after: Option<String>,
}

impl App {
    /// Most recently played first.
    pub async fn list_games(&self, caller: &Caller, query: ListQuery) -> Result<GameList> {
        let owner = match query.profile.as_ref().or(caller.card_player()) {
            Some(id) => self.player(caller, id).await.map(|_| Owner::Player(id))?,
            None => Owner::Household(self.household(caller)?),
        };
        let limit = query.limit.unwrap_or(20).clamp(1, 100);
        let after = query.after.as_deref().map(read_cursor).transpose()?;
        let finished = query.state.map(|state| state == Stage::Over);
        let mut after = after.map(|(rank, id)| (rank, id.to_owned()));
        let mut games = Vec::new();
        while games.len() <= limit as usize {
            let from = after.as_ref().map(|(rank, id)| (*rank, &**id));
            let page = ListPage { owner, finished, after: from, limit: limit + 1 };
            let listed = self.store.list_games(page).await?;
            let is_last = listed.len() <= limit as usize;
            after = listed.last().map(|last| (last.rank, last.id.to_string()));
            games.extend(
                listed.into_iter().filter(|game| query.begun != Some(true) || !is_blank(game)),
            );
            if is_last {
                break;
            }
        }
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

    /// Takes a game off the household's lists. The other player of a shared game keeps theirs,
    /// and wins it if it was not over.
    pub async fn delete_game(&self, caller: &Caller, id: GameId) -> Result<()> {
        let household = self.home_of(caller)?;
        if !self.may(caller, Right::KeepHousehold) {
            self.allow(caller, Right::Delete(&self.game(&id).await?.game))?;
        }
        // A game that cannot be read can still go.
        let game = self.game(&id).await.ok().map(|stored| stored.game);
        if game.as_ref().is_some_and(Game::is_shared) {
            self.quit(&id, caller.holder()).await?;
        }
        if game.is_some_and(|game| game.setup().strict) {
            self.take_results(household).await?;
        }
        if !limits::is_id(&id) || !self.store.delete_game(&id, household).await? {
            return Err(Denial::Deleted.into());
        }
        self.live.games_changed([id]).await;
        Ok(())
    }

    /// Before she is erased.
    pub(crate) async fn leave_shared_games(&self, player: &Profile) -> Result<()> {
        let limit = limits::IMPORTED_GAMES_PER_GUEST;
        let page = ListPage {
            owner: Owner::Player(&player.id),
            finished: Some(false),
            after: None,
            limit,
        };
        for game in self.store.list_games(page).await?.iter().filter(|it| it.summary.shared) {
            let hers = Holder { player: Some(player.id.clone()), ..Holder::of(&player.household) };
            self.quit(&game.id, hers).await?;
        }
        Ok(())
    }

    /// So that the other player is not left waiting.
    async fn quit(&self, id: &GameId, holder: Holder) -> Result<()> {
        match self.live.submit(id, Actor::Holder { holder, side: None }, Command::Quit).await {
            Ok(_) | Err(Error::Denied(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

/// Nobody has moved, set up a position, invited a guest or named two people.
pub(super) fn is_blank(ListedGame { summary, .. }: &ListedGame) -> bool {
    let is_named_person =
        |seat: &anneau_store::SummarizedPlayer| seat.opponent.is_none() && !seat.name.is_empty();
    summary.plies == 0
        && summary.status == Status::Playing
        && !summary.shared
        && summary.fen == Position::default().fen()
        && !(is_named_person(&summary.silver) && is_named_person(&summary.bronze))
}

fn read_cursor(text: &str) -> Result<(i64, &str)> {
    let parts = text.split_once('_').filter(|(_, id)| limits::is_id(id));
    let cursor = parts.and_then(|(rank, id)| Some((rank.parse().ok()?, id)));
    cursor.ok_or_else(|| Error::malformed("after"))
}
