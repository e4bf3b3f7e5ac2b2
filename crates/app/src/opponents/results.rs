//! How a player has done against the computer.

use std::cmp::Ordering;

use anneau_engine::ladder::Rung;
use anneau_game::PlayerId;
use anneau_store::{ListPage, ListedGame, Store, StoreError};

/// How many of the latest finished games are counted.
const COUNTED_GAMES: u32 = 1000;

/// Each opponent's id with the player's result (`Greater` is a win), oldest first.
pub(crate) struct Results(Vec<(String, Ordering)>);

impl Results {
    pub(crate) async fn load(store: &Store, player: &PlayerId) -> Result<Results, StoreError> {
        let list_page =
            ListPage { owner: player, finished: Some(true), after: None, limit: COUNTED_GAMES };
        let result = |ListedGame { summary, .. }| {
            let (silver, bronze) = (summary.silver, summary.bronze);
            let (person, computer) =
                if bronze.opponent.is_some() { (silver, bronze) } else { (bronze, silver) };
            let opponent = computer.opponent.filter(|_| person.profile.as_ref() == Some(player))?;
            Some((opponent, person.won.cmp(&computer.won)))
        };
        Ok(Results(
            store.list_games(list_page).await?.into_iter().rev().filter_map(result).collect(),
        ))
    }

    pub(crate) fn count(&self, opponent: &str, outcome: Ordering) -> usize {
        self.0.iter().filter(|result| result.0 == opponent && result.1 == outcome).count()
    }

    pub(crate) fn suggested(&self) -> Rung {
        let on_ladder = |(id, outcome): &(String, _)| Some((Rung::from_id(id)?, *outcome));
        Rung::suggested(&self.0.iter().filter_map(on_ladder).collect::<Vec<_>>())
    }
}
