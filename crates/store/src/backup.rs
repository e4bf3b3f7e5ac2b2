//! Backups. A backup is an ordinary SQLite database, whichever kind it was taken from.

use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Column, Connection, Executor, Row, TypeInfo};

use crate::connect::{Database, Store};
use crate::error::{Result, StoreError};
use crate::schema::{self, TABLES};
use crate::sql::{placeholders, random_id};

const ROWS_PER_INSERT: usize = 200;

/// What a backup or a restore carried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Copied {
    pub games: u64,
    pub profiles: u64,
}

impl Database {
    /// Copies one moment of this database, even while servers write to it. The file appears
    /// under its name only when it is whole.
    pub async fn back_up(&self, file: &Path) -> Result<Copied> {
        let mut source = self.open_to_copy().await?;
        let mut partial = file.as_os_str().to_owned();
        partial.push(format!(".{:.8}.partial", random_id()));
        let copied = async {
            let target = Store::open(&Database::Sqlite(partial.clone().into())).await?;
            let copied = target.replace_with(&mut source, self).await;
            target.close().await;
            // Out of WAL mode, the backup is one file that can be read from a read-only disk.
            let mut last = target.database.connect("rw").await?;
            last.execute("PRAGMA journal_mode = DELETE").await?;
            last.close().await?;
            copied
        };
        let copied =
            copied.await.and_then(|copied| Ok(std::fs::rename(&partial, file).map(|()| copied)?));
        if copied.is_err() {
            let _ = std::fs::remove_file(&partial);
        }
        copied
    }

    /// Reads the whole file through, and says why it cannot be restored.
    pub async fn check_backup(file: &Path) -> Result<()> {
        let mut source = Database::Sqlite(file.into()).open_to_copy().await?;
        schema::check_pages(&mut source).await
    }

    /// Fills this database from a backup, in one transaction. Unless `replace` is set, a database
    /// where somebody has played is refused.
    pub async fn restore(&self, file: &Path, replace: bool) -> Result<Copied> {
        let backup = Database::Sqlite(file.into());
        let mut source = backup.open_to_copy().await?;
        let target = Store::open(self).await?;
        let copied = async {
            if !replace && target.is_used().await? {
                return Err(StoreError::NotEmpty);
            }
            target.replace_with(&mut source, &backup).await
        };
        let copied = copied.await;
        target.close().await;
        copied
    }

    async fn open_to_copy(&self) -> Result<AnyConnection> {
        let mut connection = self.connect("ro").await?;
        let snapshot = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
        connection.execute(if self.is_postgres() { snapshot } else { "BEGIN" }).await?;
        match schema::examine(&mut connection, self).await? {
            0 => Err(StoreError::Foreign),
            _ => Ok(connection),
        }
    }
}

impl Store {
    async fn is_used(&self) -> Result<bool> {
        let sql = "SELECT id FROM games UNION ALL SELECT profile FROM progress
                   UNION ALL SELECT id FROM profiles WHERE name <> '' LIMIT 1";
        Ok(sqlx::query(sql).fetch_optional(&self.readers).await?.is_some())
    }

    async fn replace_with(&self, source: &mut AnyConnection, from: &Database) -> Result<Copied> {
        let present = schema::tables(source, from).await?;
        let mut transaction = self.writers.begin().await?;
        for table in TABLES.iter().rev() {
            transaction.execute(&*format!("DELETE FROM {table}")).await?;
        }
        let mut copied = Copied::default();
        // A backup from an earlier version lacks the later tables.
        for &table in TABLES.iter().filter(|&table| present.iter().any(|found| found == table)) {
            let rows = copy_table(source, &mut transaction, table).await?;
            match table {
                "games" => copied.games = rows,
                "profiles" => copied.profiles = rows,
                _ => {}
            }
        }
        transaction.commit().await?;
        Ok(copied)
    }
}

async fn copy_table(
    source: &mut AnyConnection,
    target: &mut AnyConnection,
    table: &str,
) -> Result<u64> {
    let select = format!("SELECT * FROM {table}");
    let mut chunks = sqlx::query(&select).fetch(source).try_chunks(ROWS_PER_INSERT);
    let mut count = 0;
    while let Some(rows) = chunks.try_next().await.map_err(|failure| failure.1)? {
        insert(target, table, &rows).await?;
        count += rows.len() as u64;
    }
    Ok(count)
}

async fn insert(target: &mut AnyConnection, table: &str, rows: &[AnyRow]) -> Result<()> {
    let Some(columns) = rows.first().map(Row::columns) else { return Ok(()) };
    let names: Vec<_> =
        columns.iter().map(|c| format!("\"{}\"", c.name().replace('"', ""))).collect();
    let values = placeholders(rows.len(), columns.len());
    let sql = format!("INSERT INTO {table} ({}) VALUES {values}", names.join(", "));
    let mut query = sqlx::query(&sql);
    for row in rows {
        for column in columns {
            let index = column.ordinal();
            query = match column.type_info().name() {
                "TEXT" => query.bind(row.try_get::<Option<String>, _>(index)?),
                _ => query.bind(row.try_get::<Option<i64>, _>(index)?),
            };
        }
    }
    query.execute(target).await?;
    Ok(())
}
