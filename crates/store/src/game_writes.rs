//! Writing new games and their events, many in one transaction.

use std::cmp::Reverse;
use std::collections::HashSet;

use anneau_game::{Game, GameId};
use tokio::sync::oneshot;

use crate::driver::{Driver, Session, placeholders};
use crate::error::Result;
use crate::game_record::GameRecord;
use crate::listings::{self, ListChanges};
use crate::outcomes::ResultChange;
use crate::summary::GameRow;

/// Each number of rows is its own prepared statement, so few numbers are used.
const ROWS_PER_STATEMENT: usize = 24;

pub(crate) struct NewGame {
    row: GameRow,
    created_at: i64,
    bodies: Vec<String>,
    lists: ListChanges,
    result: Option<ResultChange>,
}

impl NewGame {
    pub(crate) fn new(record: &GameRecord, game: &Game) -> Result<NewGame> {
        let seq = record.events.len() as u32;
        Ok(NewGame {
            row: GameRow::new(&record.id, seq, game, record.played_at)?,
            created_at: record.created_at,
            bodies: record.bodies()?,
            lists: ListChanges::between(None, game),
            result: ResultChange::of(None, game),
        })
    }

    pub(crate) async fn insert(&self, transaction: &mut Session) -> Result<()> {
        let row = &self.row;
        let sql = "INSERT INTO games (id, seq, created_at, played_at, summary, flag_at, needs_page,
                       computer_turn) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
        let mut values = values![&row.id, row.seq, self.created_at, row.played_at, &row.summary];
        values.extend(values![row.flag_at, row.needs_page, row.computer_turn]);
        transaction.execute(sql, values).await?;
        let events: Vec<_> =
            (0..).zip(&self.bodies).map(|(seq, body)| (&*row.id, seq, &**body)).collect();
        insert_events(transaction, &events).await?;
        if let Some(result) = &self.result {
            result.write(transaction, &row.id, row.played_at).await?;
        }
        self.lists.write(transaction, row).await
    }
}

/// The events of one command, under the game's next number.
pub(crate) struct Append {
    pub row: GameRow,
    pub body: String,
    pub lists: ListChanges,
    pub result: Option<ResultChange>,
    /// Made in the same transaction as the agreement to play it.
    pub rematch: Option<NewGame>,
}

pub(crate) enum Write {
    Create(Box<NewGame>),
    Append(Box<Append>),
}

/// A write, and who waits for it.
pub(crate) type Queued = (Write, oneshot::Sender<Result<bool>>);

/// Says of each write whether it was made.
pub(crate) async fn commit(driver: &dyn Driver, batch: &[Write]) -> Result<Vec<bool>> {
    let mut transaction = driver.begin().await?;
    let mut written = vec![false; batch.len()];
    let mut appends: Vec<(usize, &Append)> = Vec::new();
    for (index, write) in batch.iter().enumerate() {
        match write {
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
        let ids: Vec<_> = appends.iter().map(|(_, append)| &append.row.id).collect();
        lock_games(&mut transaction, &ids).await?;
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
async fn advance_games(transaction: &mut Session, rows: &[&GameRow]) -> Result<HashSet<GameId>> {
    let sql = format!(
        "WITH next (id, seq, played_at, summary, flag_at, needs_page, computer_turn) AS (VALUES {})
         UPDATE games SET seq = next.seq, played_at = next.played_at, summary = next.summary,
             flag_at = NULLIF(next.flag_at, -1),
             needs_page = next.needs_page, computer_turn = next.computer_turn
         FROM next WHERE games.id = next.id AND games.seq = next.seq - 1 RETURNING games.id",
        placeholders(rows.len(), 7)
    );
    let values = rows.iter().flat_map(|row| {
        let GameRow { id, seq, played_at, summary, .. } = row;
        // Never null, which PostgreSQL would take for text.
        let flag_at = row.flag_at.unwrap_or(-1);
        values![id, *seq, *played_at, summary, flag_at, row.needs_page, row.computer_turn]
    });
    let values = values.collect();
    Ok(transaction.all(&sql, values).await?.into_iter().collect())
}

async fn finish_appends(transaction: &mut Session, appends: &[&Append]) -> Result<()> {
    let events: Vec<_> = appends.iter().map(|a| (&*a.row.id, a.row.seq, &*a.body)).collect();
    insert_events(transaction, &events).await?;
    for append in appends {
        append.lists.write(transaction, &append.row).await?;
        if let Some(result) = &append.result {
            result.write(transaction, &append.row.id, append.row.played_at).await?;
        }
        if let Some(rematch) = &append.rematch {
            rematch.insert(transaction).await?;
        }
    }
    let rows: Vec<_> = appends.iter().map(|append| &append.row).collect();
    listings::bring_to_front(transaction, &rows).await
}

async fn insert_events(transaction: &mut Session, events: &[(&str, u32, &str)]) -> Result<()> {
    for chunk in events.chunks(ROWS_PER_STATEMENT) {
        let sql = format!("INSERT INTO events VALUES {}", placeholders(chunk.len(), 3));
        let values = chunk.iter().flat_map(|&(game, seq, body)| values![game, seq, body]).collect();
        transaction.execute(&sql, values).await?;
    }
    Ok(())
}

/// Always in the same order, so that two servers never wait for each other. A SQLite transaction
/// already holds the whole file.
pub(crate) async fn lock_games(transaction: &mut Session, ids: &[&GameId]) -> Result<()> {
    if transaction.is_postgres {
        let ids: Vec<&str> = ids.iter().map(|id| &***id).collect();
        let sql = "SELECT seq FROM games WHERE id = ANY(string_to_array($1, ' '))
                   ORDER BY id FOR NO KEY UPDATE";
        transaction.execute(sql, values![ids.join(" ")]).await?;
    }
    Ok(())
}
