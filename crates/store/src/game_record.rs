//! A game as it is kept: its set-up and its events.

use anneau_game::{Event, Game, GameId, GameSetup};
use serde::{Deserialize, Serialize};

use crate::driver::Session;
use crate::error::{Result, StoreError};

/// All that is kept of a game: enough to rebuild it in another database.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameRecord {
    pub id: GameId,
    pub created_at: i64,
    pub played_at: i64,
    pub setup: GameSetup,
    /// The events of each command, in order.
    pub events: Vec<Vec<Event>>,
}

impl GameRecord {
    pub(crate) fn starting(id: GameId, game: &Game, now: i64) -> GameRecord {
        let setup = game.setup().clone();
        GameRecord { id, created_at: now, played_at: now, setup, events: Vec::new() }
    }

    /// Checks every event against the rules.
    pub fn replay(&self) -> Result<Game> {
        let mut game = Game::new(self.setup.clone()).map_err(|_| damaged(&self.id, 0))?;
        for (seq, events) in (1..).zip(&self.events) {
            game.apply(events).map_err(|_| damaged(&self.id, seq))?;
        }
        Ok(game)
    }

    /// The rows of `events`, from number 0.
    pub(crate) fn bodies(&self) -> Result<Vec<String>> {
        let events = self.events.iter().map(serde_json::to_string);
        let bodies = std::iter::once(serde_json::to_string(&self.setup)).chain(events);
        Ok(bodies.collect::<serde_json::Result<_>>()?)
    }

    pub(crate) async fn read(from: &mut Session, id: &GameId) -> Result<Option<GameRecord>> {
        let sql = "SELECT body, created_at, played_at FROM games JOIN events ON game = id
                   WHERE id = $1 ORDER BY events.seq";
        let rows: Vec<(String, i64, i64)> = from.all(sql, values![id]).await?;
        let Some(((setup, created_at, played_at), rest)) = rows.split_first() else {
            return Ok(None);
        };
        let events = rest.iter().map(|(body, ..)| serde_json::from_str(body));
        Ok(Some(GameRecord {
            id: id.clone(),
            created_at: *created_at,
            played_at: *played_at,
            setup: serde_json::from_str(setup)?,
            events: events.collect::<serde_json::Result<_>>()?,
        }))
    }
}

pub(crate) fn damaged(id: &GameId, seq: u32) -> StoreError {
    // An id lets its holder watch, so only its start goes into a message.
    StoreError::Damaged(format!("game {id:.8}, event {seq}"))
}
