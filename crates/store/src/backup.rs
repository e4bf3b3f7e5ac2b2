//! Backups. A backup is an ordinary SQLite database, whichever kind it was taken from.

use std::path::{Path, PathBuf};

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Column, Connection, Executor, Row, TypeInfo};

use crate::connect::{Database, Store};
use crate::error::{Result, StoreError};
use crate::hints::SERVERS_LOCK;
use crate::schema::{self, TABLES};
use crate::sql::{placeholders, random_id};

const ROWS_PER_INSERT: usize = 200;

/// What a backup or a restore carried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Copied {
    pub games: u64,
    pub profiles: u64,
}

/// One moment of a database, which stays the same while servers go on writing.
pub struct Snapshot {
    connection: AnyConnection,
    database: Database,
}

impl Database {
    /// Writes nothing. A file is first read through, so that damage is never copied.
    pub async fn read_snapshot(&self) -> Result<Snapshot> {
        let mut connection = self.connect("ro").await?;
        match self.begin_reading(&mut connection).await {
            Ok(()) => Ok(Snapshot { connection, database: self.clone() }),
            Err(error) => {
                let _ = connection.close().await;
                Err(error)
            }
        }
    }

    async fn begin_reading(&self, connection: &mut AnyConnection) -> Result<()> {
        let repeatable = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
        connection.execute(if self.is_postgres() { repeatable } else { "BEGIN" }).await?;
        match schema::examine(connection, self).await? {
            0 => Err(StoreError::Foreign),
            _ if self.is_postgres() => Ok(()),
            _ => schema::check_pages(connection).await,
        }
    }

    /// Renames a damaged file, so that a backup can take its place. Gives its new name.
    pub async fn set_aside_if_damaged(&self) -> Result<Option<PathBuf>> {
        let Database::Sqlite(path) = self else { return Ok(None) };
        match self.read_snapshot().await {
            Err(StoreError::Damaged(_)) => {}
            Ok(sound) => return Ok(sound.connection.close().await.map(|()| None)?),
            Err(_) => return Ok(None),
        }
        let aside = suffixed(path, &format!(".{:.8}.damaged", random_id()));
        for (from, to) in with_its_logs(path).zip(with_its_logs(&aside)) {
            if from.exists() {
                std::fs::rename(from, to)?;
            }
        }
        Ok(Some(aside))
    }
}

pub(crate) fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn with_its_logs(path: &Path) -> impl Iterator<Item = PathBuf> {
    ["", "-wal", "-shm"].into_iter().map(|suffix| suffixed(path, suffix))
}

impl Snapshot {
    /// The file appears under its name only when it is whole.
    pub async fn save_to(self, file: &Path) -> Result<Copied> {
        let partial = suffixed(file, &format!(".{:.8}.partial", random_id()));
        let database = Database::Sqlite(partial.clone());
        let saved = async {
            let target = Store::open(&database).await?;
            let copied = self.restore_into(&target, true).await;
            target.close().await;
            // Out of WAL mode, the backup is one file that can be read from a read-only disk.
            let mut last = database.connect("rw").await?;
            last.execute("PRAGMA journal_mode = DELETE").await?;
            last.close().await?;
            let copied = copied?;
            std::fs::rename(&partial, file)?;
            Ok(copied)
        };
        saved.await.inspect_err(|_| {
            with_its_logs(&partial).for_each(|file| drop(std::fs::remove_file(file)));
        })
    }

    /// In one transaction. Unless `replace` is set, a database where somebody has played is
    /// refused.
    pub async fn restore_into(mut self, target: &Store, replace: bool) -> Result<Copied> {
        if !replace && target.is_used().await? {
            return Err(StoreError::NotEmpty);
        }
        let copied = target.replace_with(&mut self.connection, &self.database).await?;
        self.connection.close().await?;
        Ok(copied)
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
        if self.is_shared() {
            let alone = format!("SELECT pg_try_advisory_xact_lock({SERVERS_LOCK})");
            if !sqlx::query_scalar::<_, bool>(&alone).fetch_one(&mut *transaction).await? {
                return Err(StoreError::InUse);
            }
        }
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
