//! The ladder, with a player's results against it.

use std::cmp::Ordering;

use anneau_engine::ladder::Rung;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;
use crate::opponents::{Opponent, Results, Strength};

#[derive(Serialize, ToSchema)]
pub struct Ladder {
    /// Weakest first, then the host's own engine if there is one.
    opponents: Vec<OpponentView>,
    /// The id of the rung to play next.
    pub suggested: &'static str,
}

#[derive(Serialize, ToSchema)]
struct OpponentView {
    id: &'static str,
    name: String,
    /// Its place on the ladder, from 1.
    step: Option<usize>,
    /// Its figurine, such as `silver-pawn`.
    character: Option<String>,
    strength: Strength,
    /// The player's results against it.
    wins: usize,
    draws: usize,
    losses: usize,
}

impl App {
    /// The computer opponents, and the one to play next.
    pub async fn ladder(&self, caller: &Caller) -> Result<Ladder> {
        let results = Results::load(&self.store, &self.named_player(caller).await?.id).await?;
        let view = |(index, opponent): (usize, Opponent)| {
            let count = |outcome| results.count(opponent.id(), outcome);
            let rung = Rung::from_id(opponent.id());
            OpponentView {
                id: opponent.id(),
                name: opponent.name(),
                step: rung.map(|_| index + 1),
                character: rung.map(|rung| rung.character().to_string()),
                strength: Strength::of(opponent.id()),
                wins: count(Ordering::Greater),
                draws: count(Ordering::Equal),
                losses: count(Ordering::Less),
            }
        };
        Ok(Ladder {
            opponents: Opponent::all(&*self.host).enumerate().map(view).collect(),
            suggested: results.suggested().id(),
        })
    }
}
