//! Writes the moves of many games in one transaction, so that they share one wait for the disk.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use anneau_game::Game;
use sqlx::AnyConnection;
use tokio::sync::{mpsc, oneshot};

use crate::connect::{Store, Writers};
use crate::error::{Result, StoreError};
use crate::games::GameRecord;
use crate::shelves::{self, Shelving, Summary};
use crate::sql::placeholders;

/// A database that has vanished from the network never says so.
const LONGEST_COMMIT: Duration = Duration::from_secs(30);
const LARGEST_BATCH: usize = 512;
/// Each number of rows is its own prepared statement, so few numbers are used.
const ROWS_PER_STATEMENT: usize = 24;

/// The row of `games` that follows from a game's state.
pub(crate) struct GameRow {
    pub id: String,
    pub seq: u32,
    pub played_at: i64,
    pub summary: String,
    pub finished: bool,
    flag_at: Option<i64>,
    needs_page: bool,
    computer_turn: bool,
}

impl GameRow {
    pub fn new(id: &str, seq: u32, game: &Game, played_at: i64) -> Result<GameRow> {
        Ok(GameRow {
            id: id.into(),
            seq,
            played_at,
            summary: serde_json::to_string(&Summary::of(game))?,
            finished: game.outcome().is_some(),
            flag_at: game.flag_at().map(|at| at as i64),
            needs_page: game.needs_page(),
            computer_turn: game.computer_to_move().is_some(),
        })
    }
}

pub(crate) struct NewGame {
    row: GameRow,
    created_at: i64,
    bodies: Vec<String>,
    shelving: Shelving,
}

impl NewGame {
    pub fn new(record: &GameRecord, game: &Game) -> Result<NewGame> {
        let seq = record.events.len() as u32;
        Ok(NewGame {
            row: GameRow::new(&record.id, seq, game, record.played_at)?,
            created_at: record.created_at,
            bodies: record.bodies()?,
            shelving: Shelving::between(None, game),
        })
    }

    pub async fn insert(&self, connection: &mut AnyConnection) -> Result<()> {
        let row = &self.row;
        sqlx::query("INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0)")
            .bind(&row.id)
            .bind(i64::from(row.seq))
            .bind(self.created_at)
            .bind(row.played_at)
            .bind(&row.summary)
            .bind(row.flag_at)
            .bind(i64::from(row.needs_page))
            .bind(i64::from(row.computer_turn))
            .execute(&mut *connection)
            .await?;
        let events: Vec<_> =
            (0..).zip(&self.bodies).map(|(seq, body)| (&*row.id, seq, &**body)).collect();
        insert_events(connection, &events).await?;
        self.shelving.write(connection, row).await
    }
}

/// The events of one command, under the game's next number.
pub(crate) struct Append {
    pub row: GameRow,
    pub body: String,
    pub shelving: Shelving,
    /// Made in the same transaction as the agreement to play it.
    pub rematch: Option<NewGame>,
}

pub(crate) enum Write {
    Create(NewGame),
    Append(Box<Append>),
}

pub(crate) struct Queued {
    write: Write,
    written: oneshot::Sender<Result<bool>>,
}

impl Store {
    /// True once durable. False when that number was already taken, or the game is gone.
    pub(crate) async fn write(&self, write: Write) -> Result<bool> {
        let closed = || StoreError::Unreachable("the database is closed".into());
        let (written, answer) = oneshot::channel();
        self.game_writes.send(Queued { write, written }).await.map_err(|_| closed())?;
        answer.await.map_err(|_| closed())?
    }
}

pub(crate) fn start(writers: Writers) -> mpsc::Sender<Queued> {
    let (sender, mut queue) = mpsc::channel(8 * LARGEST_BATCH);
    tokio::spawn(async move {
        let mut batch: Vec<Queued> = Vec::new();
        while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
            let committed = tokio::time::timeout(LONGEST_COMMIT, commit(&writers, &batch)).await;
            match committed.unwrap_or_else(|late| Err(StoreError::Unreachable(late.to_string()))) {
                Ok(written) => {
                    for (queued, written) in batch.drain(..).zip(written) {
                        let _ = queued.written.send(Ok(written));
                    }
                }
                Err(error) => {
                    // Those queued behind would each wait as long, for the same answer.
                    while let Ok(queued) = queue.try_recv() {
                        batch.push(queued);
                    }
                    for queued in batch.drain(..) {
                        let _ = queued.written.send(Err(error.clone()));
                    }
                }
            }
        }
    });
    sender
}

async fn commit(writers: &Writers, batch: &[Queued]) -> Result<Vec<bool>> {
    let mut transaction = writers.begin().await?;
    let mut written = vec![false; batch.len()];
    let mut appends: Vec<(usize, &Append)> = Vec::new();
    for (index, queued) in batch.iter().enumerate() {
        match &queued.write {
            Write::Append(append) => appends.push((index, append)),
            Write::Create(game) => {
                game.insert(&mut transaction).await?;
                written[index] = true;
            }
        }
    }
    // Of two writes to one game, only the better informed can succeed.
    appends.sort_by_key(|(_, append)| (&append.row.id, Reverse(append.row.seq)));
    appends.dedup_by(|(_, one), (_, other)| one.row.id == other.row.id);
    if appends.len() > 1 {
        let ids: Vec<_> = appends.iter().map(|(_, append)| &*append.row.id).collect();
        writers.lock_games(&mut transaction, &ids).await?;
    }
    for chunk in appends.chunks(ROWS_PER_STATEMENT) {
        let rows: Vec<_> = chunk.iter().map(|(_, append)| &append.row).collect();
        let advanced = advance_games(&mut transaction, &rows).await?;
        let mut winners = Vec::new();
        for &(index, append) in chunk.iter().filter(|(_, a)| advanced.contains(&a.row.id)) {
            written[index] = true;
            winners.push(append);
        }
        finish_appends(&mut transaction, &winners).await?;
    }
    transaction.commit().await?;
    Ok(written)
}

/// Claims each game's next number, and gives the games where it was still free.
async fn advance_games(
    connection: &mut AnyConnection,
    rows: &[&GameRow],
) -> Result<HashSet<String>> {
    let sql = format!(
        "WITH next (id, seq, played_at, summary, flag_at, needs_page, computer_turn) AS (VALUES {})
         UPDATE games SET seq = next.seq, played_at = next.played_at, summary = next.summary,
             flag_at = next.flag_at, needs_page = next.needs_page, computer_turn = next.computer_turn
         FROM next WHERE games.id = next.id AND games.seq = next.seq - 1 RETURNING games.id",
        placeholders(rows.len(), 7)
    );
    let query = rows.iter().fold(sqlx::query_scalar(&sql), |query, row| {
        query
            .bind(&row.id)
            .bind(i64::from(row.seq))
            .bind(row.played_at)
            .bind(&row.summary)
            .bind(row.flag_at)
            .bind(i64::from(row.needs_page))
            .bind(i64::from(row.computer_turn))
    });
    Ok(query.fetch_all(connection).await?.into_iter().collect())
}

async fn finish_appends(connection: &mut AnyConnection, appends: &[&Append]) -> Result<()> {
    let events: Vec<_> = appends.iter().map(|a| (&*a.row.id, a.row.seq, &*a.body)).collect();
    insert_events(connection, &events).await?;
    for append in appends {
        append.shelving.write(connection, &append.row).await?;
        if let Some(rematch) = &append.rematch {
            rematch.insert(connection).await?;
        }
    }
    let rows: Vec<_> = appends.iter().map(|append| &append.row).collect();
    shelves::bring_to_front(connection, &rows).await
}

async fn insert_events(connection: &mut AnyConnection, events: &[(&str, u32, &str)]) -> Result<()> {
    for chunk in events.chunks(ROWS_PER_STATEMENT) {
        let sql = format!("INSERT INTO events VALUES {}", placeholders(chunk.len(), 3));
        let query = chunk.iter().fold(sqlx::query(&sql), |query, &(game, seq, body)| {
            query.bind(game).bind(i64::from(seq)).bind(body)
        });
        query.execute(&mut *connection).await?;
    }
    Ok(())
}
