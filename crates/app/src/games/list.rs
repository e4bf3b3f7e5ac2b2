//! A household's list of games.

use anneau_game::{Actor, Command, Denial, Game, GameId, Holder, PlayerId};
use anneau_store::{ListPage, ListedGame, Owner, Profile};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::blank::is_blank;
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits;
use crate::policy::Right;
use crate::wire::{GameList, GameSummary};

/// The fewest games that are read at once, when some may be passed over.
const GAMES_PER_READ: u32 = 25;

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
        let page = ListPage { owner, finished, after, limit: limit + 1 };
        let mut games =
            self.find_games(page, |game| query.begun != Some(true) || !is_blank(game)).await?;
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

    /// Those that can go on at one screen, the latest first: the named player's, and those that
    /// are nobody's, as a terminal's were before it knew players.
    pub async fn games_to_resume(&self, caller: &Caller, limit: u32) -> Result<Vec<GameSummary>> {
        let (player, owner) =
            (self.named_player(caller).await?.id, Owner::Household(self.household(caller)?));
        let can_go_on = |game: &ListedGame| {
            let seated =
                [&game.summary.silver, &game.summary.bronze].map(|seat| seat.profile.as_ref());
            let is_hers = seated.contains(&Some(&player)) || seated == [None, None];
            is_hers && !game.summary.shared && !is_blank(game)
        };
        let page = ListPage { owner, finished: Some(false), after: None, limit };
        Ok(self.find_games(page, can_go_on).await?.into_iter().map(Into::into).collect())
    }

    /// A page of the games that are wanted, however far down the list they are.
    pub(crate) async fn find_games(
        &self,
        page: ListPage<'_>,
        is_wanted: impl Fn(&ListedGame) -> bool,
    ) -> Result<Vec<ListedGame>> {
        let (mut found, limit) = (Vec::new(), page.limit.max(GAMES_PER_READ));
        let mut last = page.after.map(|(rank, id)| (rank, id.to_owned()));
        loop {
            let after = last.as_ref().map(|(rank, id)| (*rank, &**id));
            let listed = self.store.list_games(ListPage { after, limit, ..page }).await?;
            let is_the_end = listed.len() < limit as usize;
            last = listed.last().map(|game| (game.rank, game.id.to_string()));
            found.extend(listed.into_iter().filter(&is_wanted));
            if is_the_end || found.len() >= page.limit as usize {
                found.truncate(page.limit as usize);
                return Ok(found);
            }
        }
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

fn read_cursor(text: &str) -> Result<(i64, &str)> {
    let parts = text.split_once('_').filter(|(_, id)| limits::is_id(id));
    let cursor = parts.and_then(|(rank, id)| Some((rank.parse().ok()?, id)));
    cursor.ok_or_else(|| Error::malformed("after"))
}
