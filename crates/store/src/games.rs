//! Creating, loading and playing stored games.

use anneau_game::{Actor, Command, Denial, Event, Game, GameId, Millis};
use tokio::sync::oneshot;

use crate::driver::{Value, placeholders};
use crate::error::{Result, StoreError};
use crate::game_record::{GameRecord, damaged};
use crate::game_writes::{self, Append, NewGame, Write};
use crate::listings::ListChanges;
use crate::outcomes::ResultChange;
use crate::store::Store;
use crate::summary::GameRow;

/// A game as it stood at sequence number `seq`.
#[derive(Clone)]
pub struct StoredGame {
    pub id: GameId,
    pub seq: u32,
    /// Milliseconds since 1970.
    pub created_at: i64,
    pub game: Game,
}

impl Store {
    /// Stores a game that has no events yet, in the lists of its owner and players.
    pub async fn create_game(&self, game: Game) -> Result<StoredGame> {
        let record = GameRecord::starting(self.world.new_id().into(), &game, self.date());
        self.write(Write::Create(Box::new(NewGame::new(&record, &game)?))).await?;
        Ok(StoredGame { id: record.id, seq: 0, created_at: record.created_at, game })
    }

    pub async fn game_record(&self, id: &GameId) -> Result<Option<GameRecord>> {
        GameRecord::read(&mut self.reader().await?, id).await
    }

    pub async fn load_game(&self, id: &GameId) -> Result<Option<StoredGame>> {
        let Some(record) = self.game_record(id).await? else { return Ok(None) };
        let (game, seq) = (record.replay()?, record.events.len() as u32);
        Ok(Some(StoredGame { id: record.id, seq, created_at: record.created_at, game }))
    }

    /// Applies what others have written since. False when the game was deleted.
    pub async fn catch_up(&self, stored: &mut StoredGame) -> Result<bool> {
        let sql = "SELECT body FROM events WHERE game = $1 AND seq >= $2 ORDER BY seq";
        let bodies: Vec<String> = self.all(sql, values![&stored.id, stored.seq]).await?;
        for body in bodies.iter().skip(1) {
            let events: Vec<Event> = serde_json::from_str(body)?;
            if events.is_empty() {
                // Its earlier rows were rewritten.
                let Some(again) = self.load_game(&stored.id).await? else { return Ok(false) };
                *stored = again;
                break;
            }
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
            rematch =
                Some(NewGame::new(&GameRecord::starting(id.clone(), &next, self.date()), &next)?);
        }
        let append = Append {
            row: GameRow::new(&stored.id, seq, &game, self.date())?,
            body: serde_json::to_string(events)?,
            lists: ListChanges::between(Some(&stored.game), &game),
            result: ResultChange::of(Some(&stored.game), &game),
            rematch,
        };
        // A copy that took the game's place at each move would leave the heap full of holes.
        drop(game);
        let written = self.write(Write::Append(Box::new(append))).await?;
        if written {
            stored.game.apply(events).map_err(|_| damaged(&stored.id, seq))?;
            stored.game.compact();
            stored.seq = seq;
        }
        Ok(written)
    }

    /// True once durable. False when that number was already taken, or the game is gone.
    async fn write(&self, write: Write) -> Result<bool> {
        let Some(queue) = &self.game_writes else {
            return Ok(game_writes::commit(&*self.driver, &[write]).await?[0]);
        };
        let (written, answer) = oneshot::channel();
        queue.send((write, written)).await.map_err(|_| StoreError::closed())?;
        answer.await.map_err(|_| StoreError::closed())?
    }

    /// The latest sequence number of each of these games that still exists.
    pub async fn latest_seqs(&self, ids: &[GameId]) -> Result<Vec<(GameId, u32)>> {
        const IDS_PER_QUERY: usize = 100;
        let sql =
            format!("SELECT id, seq FROM games WHERE id IN {}", placeholders(1, IDS_PER_QUERY));
        let mut found = Vec::new();
        for chunk in ids.chunks(IDS_PER_QUERY) {
            // Padded with repeats, so that one prepared statement serves every call.
            let padded = chunk.iter().cycle().take(IDS_PER_QUERY);
            found.extend(self.all::<(GameId, u32)>(&sql, padded.map(Value::from).collect()).await?);
        }
        Ok(found)
    }
}
