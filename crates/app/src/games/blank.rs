//! Games that were opened and never played, and when they go.

use anneau_game::{GameId, PlayerId, Status};
use anneau_rules::Position;
use anneau_store::{ListPage, ListedGame, Owner};

use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;

/// How many of her latest unfinished games are looked through for blank ones.
const GAMES_TIDIED: u32 = 10;

/// Nobody has moved, set up a position, come as a guest or named two people.
pub(super) fn is_blank(ListedGame { summary, .. }: &ListedGame) -> bool {
    let is_named_person =
        |seat: &anneau_store::SummarizedPlayer| seat.opponent.is_none() && !seat.name.is_empty();
    summary.plies == 0
        && summary.status == Status::Playing
        && (!summary.shared || summary.vacant)
        && summary.fen == Position::default().fen()
        && !(is_named_person(&summary.silver) && is_named_person(&summary.bronze))
}

impl App {
    /// A page cannot tell leaving from reloading, so hers go when she starts the next.
    pub(super) async fn drop_blank_games(&self, caller: &Caller, player: &PlayerId) -> Result<()> {
        let latest = ListPage {
            owner: Owner::Player(player),
            finished: Some(false),
            after: None,
            limit: GAMES_TIDIED,
        };
        for ListedGame { id, .. } in
            self.store.list_games(latest).await?.into_iter().filter(is_blank)
        {
            if !self.live.may_be_shown_elsewhere(&id).await? {
                self.drop_if_untouched(caller, &id).await?;
            }
        }
        Ok(())
    }

    /// A game is kept if anyone has played in it, has it open, or holds a token or a link for it.
    pub async fn drop_if_untouched(&self, caller: &Caller, id: &GameId) -> Result<()> {
        let (Ok(stored), Ok(view)) = (self.game(id).await, self.view_game(caller, id).await) else {
            return Ok(());
        };
        let (game, state) = (stored.game, view.state);
        let has_tokens = game.players().0.iter().any(|seat| seat.holder.token_hash.is_some());
        let seats = [&state.players.silver, &state.players.bronze];
        let is_shown =
            state.watchers > 0 || seats.iter().any(|seat| seat.present && seat.opponent.is_none());
        let is_untouched = game.version() == 0 && game.outcome().is_none() && !game.is_shared();
        if is_untouched && !has_tokens && !is_shown {
            self.store.delete_game(id, self.home_of(caller)?).await?;
            self.live.games_changed([id.clone()]).await;
        }
        Ok(())
    }
}
