//! How a player has done against the computer.

use std::cmp::Ordering;

use anneau_engine::ladder::Rung;
use anneau_game::PlayerId;
use anneau_store::{Store, StoreError};

/// Each opponent's id with the player's result (`Greater` is a win), oldest first.
pub(crate) struct Results(Vec<(String, Ordering)>);

impl Results {
    pub(crate) async fn load(store: &Store, player: &PlayerId) -> Result<Results, StoreError> {
        store.results(player).await.map(Results)
    }

    pub(crate) fn count(&self, opponent: &str, outcome: Ordering) -> usize {
        self.0.iter().filter(|result| result.0 == opponent && result.1 == outcome).count()
    }

    pub(crate) fn suggested(&self) -> Rung {
        let on_ladder = |(id, outcome): &(String, _)| Some((Rung::from_id(id)?, *outcome));
        super::suggestion::suggested(self.0.iter().filter_map(on_ladder))
    }
}
