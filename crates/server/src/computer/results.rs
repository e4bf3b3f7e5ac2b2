//! How a player has done against the computer.

use std::cmp::Ordering;

use anneau_engine::ladder::Rung;
use anneau_store::{HOST, ListedGame, Shelf, Store, StoreError};

use super::Opponent;

/// How many of the latest finished games are counted.
const COUNTED_GAMES: u32 = 1000;

/// Each opponent's id with the player's result (`Greater` is a win), oldest first.
pub struct Results(Vec<(String, Ordering)>);

impl Results {
    /// With no profile, of the host's games that have none: those of the terminal.
    pub async fn load(store: &Store, profile: Option<&str>) -> Result<Results, StoreError> {
        let owner = profile.unwrap_or(HOST);
        let shelf = Shelf { owner, finished: Some(true), after: None, limit: COUNTED_GAMES };
        let result = |ListedGame { summary, .. }| {
            let (silver, bronze) = (summary.silver, summary.bronze);
            let (person, computer) =
                if bronze.opponent.is_some() { (silver, bronze) } else { (bronze, silver) };
            let opponent = computer.opponent.filter(|_| person.profile.as_deref() == profile)?;
            Some((opponent, person.won.cmp(&computer.won)))
        };
        Ok(Results(store.list_games(shelf).await?.into_iter().rev().filter_map(result).collect()))
    }

    pub(crate) fn count(&self, opponent: &Opponent, outcome: Ordering) -> usize {
        self.0.iter().filter(|result| result.0 == opponent.id() && result.1 == outcome).count()
    }

    pub fn suggested(&self) -> Opponent {
        let on_ladder = |(id, outcome): &(String, _)| Some((Rung::from_id(id)?, *outcome));
        Opponent::Rung(Rung::suggested(&self.0.iter().filter_map(on_ladder).collect::<Vec<_>>()))
    }
}
