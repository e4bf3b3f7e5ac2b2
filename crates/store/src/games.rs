//! Creating, loading and playing stored games.

use anneau_game::{Actor, Command, Denial, Event, Game, Millis, Setup};
use serde::{Deserialize, Serialize};
use sqlx::AnyExecutor;

use crate::connect::Store;
use crate::error::{Result, StoreError};
use crate::group_commit::{Append, GameRow, NewGame, Write};
use crate::shelves::Shelving;
use crate::sql::{placeholders, random_id, wall_millis};

/// A game as it stood at sequence number `seq`.
#[derive(Clone)]
pub struct StoredGame {
    pub id: String,
    pub seq: u32,
    /// Milliseconds since 1970.
    pub created_at: i64,
    pub game: Game,
}

/// All that is kept of a game: enough to rebuild it in another database.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameRecord {
    pub id: String,
    pub created_at: i64,
    pub played_at: i64,
    pub setup: Setup,
    /// The events of each command, in order.
    pub events: Vec<Vec<Event>>,
}

impl GameRecord {
    fn starting(id: String, game: &Game) -> GameRecord {
        let (now, setup) = (wall_millis(), game.setup().clone());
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

    pub(crate) async fn read(from: impl AnyExecutor<'_>, id: &str) -> Result<Option<GameRecord>> {
        let sql = "SELECT body, created_at, played_at FROM games JOIN events ON game = id
                   WHERE id = $1 ORDER BY events.seq";
        let rows: Vec<(String, i64, i64)> = sqlx::query_as(sql).bind(id).fetch_all(from).await?;
        let Some(((setup, created_at, played_at), rest)) = rows.split_first() else {
            return Ok(None);
        };
        let events = rest.iter().map(|(body, ..)| serde_json::from_str(body));
        Ok(Some(GameRecord {
            id: id.into(),
            created_at: *created_at,
            played_at: *played_at,
            setup: serde_json::from_str(setup)?,
            events: events.collect::<serde_json::Result<_>>()?,
        }))
    }
}

fn damaged(id: &str, seq: u32) -> StoreError {
    // An id lets its holder watch, so only its start goes into a message.
    StoreError::Damaged(format!("game {id:.8}, event {seq}"))
}

impl Store {
    /// Stores a game that has no events yet, in the lists of its owner and players.
    pub async fn create_game(&self, game: Game) -> Result<StoredGame> {
        let record = GameRecord::starting(random_id(), &game);
        self.write(Write::Create(NewGame::new(&record, &game)?)).await?;
        Ok(StoredGame { id: record.id, seq: 0, created_at: record.created_at, game })
    }

    pub async fn game_record(&self, id: &str) -> Result<Option<GameRecord>> {
        GameRecord::read(&self.readers, id).await
    }

    pub async fn load_game(&self, id: &str) -> Result<Option<StoredGame>> {
        let Some(record) = self.game_record(id).await? else { return Ok(None) };
        let (game, seq) = (record.replay()?, record.events.len() as u32);
        Ok(Some(StoredGame { id: record.id, seq, created_at: record.created_at, game }))
    }

    /// Applies what others have written since. False when the game was deleted.
    pub async fn catch_up(&self, stored: &mut StoredGame) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT body FROM events WHERE game = $1 AND seq >= $2 ORDER BY seq",
        );
        let bodies: Vec<String> =
            query.bind(&stored.id).bind(i64::from(stored.seq)).fetch_all(&self.readers).await?;
        for body in bodies.iter().skip(1) {
            let events: Vec<Event> = serde_json::from_str(body)?;
            stored.game.apply(&events).map_err(|_| damaged(&stored.id, stored.seq + 1))?;
            stored.seq += 1;
        }
        Ok(!bodies.is_empty())
    }

    /// Decides a command and makes its events durable. `stored` then holds the game as it
    /// stands, also after a denial. On an error, it holds no event that is not in the database.
    pub async fn submit(
        &self,
        stored: &mut StoredGame,
        actor: &Actor,
        command: &Command,
        now: Millis,
    ) -> Result<std::result::Result<(), Denial>> {
        match self.settle(stored, actor, command, now).await? {
            Err(Denial::TimeUp) => match self.settle(stored, actor, &Command::Flag, now).await? {
                Ok(()) => self.settle(stored, actor, command, now).await,
                denied => Ok(denied),
            },
            decided => Ok(decided),
        }
    }

    async fn settle(
        &self,
        stored: &mut StoredGame,
        actor: &Actor,
        command: &Command,
        now: Millis,
    ) -> Result<std::result::Result<(), Denial>> {
        loop {
            let decision = stored.game.decide(actor, command, now);
            if let Ok(events) = &decision
                && !events.is_empty()
                && self.append(stored, events).await?
            {
                return Ok(Ok(()));
            }
            // A denial, like a lost race, may come from not knowing the latest events.
            let decided_at = stored.seq;
            if !self.catch_up(stored).await? {
                return Ok(Err(Denial::Deleted));
            }
            if stored.seq == decided_at {
                return match decision {
                    Ok(events) if !events.is_empty() => Err(damaged(&stored.id, decided_at + 1)),
                    other => Ok(other.map(drop)),
                };
            }
        }
    }

    async fn append(&self, stored: &mut StoredGame, events: &[Event]) -> Result<bool> {
        let (mut game, seq) = (stored.game.clone(), stored.seq + 1);
        game.apply(events).map_err(|_| damaged(&stored.id, seq))?;
        let mut rematch = None;
        if let (None, Some(id)) = (stored.game.rematch(), game.rematch()) {
            let next = Game::new(game.rematch_setup()).map_err(|_| damaged(id, 0))?;
            rematch = Some(NewGame::new(&GameRecord::starting(id.into(), &next), &next)?);
        }
        let append = Append {
            row: GameRow::new(&stored.id, seq, &game, wall_millis())?,
            body: serde_json::to_string(events)?,
            shelving: Shelving::between(Some(&stored.game), &game),
            rematch,
        };
        let written = self.write(Write::Append(Box::new(append))).await?;
        if written {
            (stored.game, stored.seq) = (game, seq);
        }
        Ok(written)
    }

    /// The latest sequence number of each of these games that still exists.
    pub async fn latest_seqs(&self, ids: &[String]) -> Result<Vec<(String, u32)>> {
        const IDS_PER_QUERY: usize = 100;
        let sql =
            format!("SELECT id, seq FROM games WHERE id IN {}", placeholders(1, IDS_PER_QUERY));
        let mut found = Vec::new();
        for chunk in ids.chunks(IDS_PER_QUERY) {
            // Padded with repeats, so that one prepared statement serves every call.
            let padded = chunk.iter().cycle().take(IDS_PER_QUERY);
            let query = padded.fold(sqlx::query_as(&sql), |query, id| query.bind(id));
            let rows: Vec<(String, i64)> = query.fetch_all(&self.readers).await?;
            found.extend(rows.into_iter().map(|(id, seq)| (id, seq as u32)));
        }
        Ok(found)
    }
}
