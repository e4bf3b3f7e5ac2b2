//! Backups. A backup is an ordinary SQLite database, whichever kind it was taken from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::database::{Database, on_threads};
use super::file::{self, suffixed, with_its_logs};
use super::notify::SERVERS_LOCK;
use super::system::random_id;
use crate::driver::{Driver, Session, Value, placeholders};
use crate::error::{Result, StoreError};
use crate::schema;
use crate::store::Store;

const ROWS_PER_INSERT: usize = 200;

/// What a backup or a restore carried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Copied {
    pub games: u64,
    pub profiles: u64,
}

/// One moment of a database, which stays the same while servers go on writing.
pub struct BackupSource {
    driver: Arc<dyn Driver>,
    moment: Session,
    version: i64,
}

impl Database {
    /// Writes nothing. A file is first read through, so that damage is never copied.
    pub async fn backup_source(&self) -> Result<BackupSource> {
        let driver = self.connect_to_read().await?;
        match self.examine(&*driver, u64::MAX).await {
            Ok((moment, version @ 1..)) => Ok(BackupSource { driver, moment, version }),
            refused => {
                let error = refused.map(drop).err().unwrap_or(StoreError::Foreign);
                driver.close().await;
                Err(error)
            }
        }
    }

    /// Renames a damaged file, so that a backup can take its place. Gives its new name.
    pub async fn set_aside_if_damaged(&self) -> Result<Option<PathBuf>> {
        let Database::Sqlite(path) = self else { return Ok(None) };
        match self.backup_source().await {
            Err(StoreError::Damaged(_)) => {}
            Ok(sound) => return sound.close(Ok(None)).await,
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

impl BackupSource {
    /// The file appears under its name only when it is whole. Its tables and their rows are one
    /// transaction, so what a kill leaves is no database at all.
    pub async fn save_to(mut self, file: &Path) -> Result<Copied> {
        let partial = suffixed(file, &format!(".{:.8}.partial", random_id()));
        let saved = async {
            file::create(&partial)?;
            let target = on_threads(&partial, |path| file::open(path, "mode=rw"), 0).await?;
            let copied = async { self.copy_into(target.begin().await?).await }.await;
            target.close().await;
            let copied = copied?;
            file::rename_durably(&partial, file)?;
            Ok(copied)
        };
        let saved = saved.await.inspect_err(|_| {
            with_its_logs(&partial).for_each(|file| drop(std::fs::remove_file(file)));
        });
        self.close(saved).await
    }

    /// In one transaction. Unless `replace` is set, a database where somebody has played is
    /// refused. Even then it does not give way to a backup where nobody has.
    pub async fn restore_into(mut self, target: &Store, replace: bool) -> Result<Copied> {
        let restored = async {
            let mut transaction = target.begin().await?;
            if is_used(&mut transaction).await? {
                if !is_used(&mut self.moment).await? {
                    return Err(StoreError::EmptyBackup);
                } else if !replace {
                    return Err(StoreError::NotEmpty);
                }
            }
            clear(&mut transaction).await?;
            let copied = self.copy_into(transaction).await?;
            target.driver.scrub().await;
            Ok(copied)
        };
        let restored = restored.await;
        self.close(restored).await
    }

    async fn close<T>(self, outcome: T) -> T {
        drop(self.moment);
        self.driver.close().await;
        outcome
    }

    /// The rows go into the schema that they were written for, which is then migrated.
    async fn copy_into(&mut self, mut target: Session) -> Result<Copied> {
        schema::migrate(&mut target, self.version).await?;
        let mut copied = Copied::default();
        for table in schema::tables(self.version) {
            // A migration may have put rows in it.
            target.script(&format!("DELETE FROM {table}")).await?;
            let rows = copy_table(&mut self.moment, &mut target, table).await?;
            match table {
                "games" => copied.games = rows,
                "profiles" => copied.profiles = rows,
                _ => {}
            }
        }
        schema::bring_up_to_date(&mut target).await?;
        target.commit().await?;
        Ok(copied)
    }
}

async fn is_used(database: &mut Session) -> Result<bool> {
    let sql = "SELECT id FROM games UNION ALL SELECT profile FROM progress
               UNION ALL SELECT id FROM profiles WHERE name <> '' LIMIT 1";
    Ok(database.optional::<String>(sql, values![]).await?.is_some())
}

async fn clear(transaction: &mut Session) -> Result<()> {
    if transaction.is_postgres {
        let alone = format!("SELECT pg_try_advisory_xact_lock({SERVERS_LOCK})::INT");
        if !transaction.one::<bool>(&alone, values![]).await? {
            return Err(StoreError::InUse);
        }
    }
    for table in schema::tables(schema::VERSION).into_iter().rev().chain(["anneau_schema"]) {
        transaction.script(&format!("DROP TABLE {table}")).await?;
    }
    Ok(())
}

/// A few rows at a time, so that memory does not grow with the table.
async fn copy_table(source: &mut Session, target: &mut Session, table: &str) -> Result<u64> {
    if source.is_postgres {
        source.script(&format!("DECLARE all_{table} CURSOR FOR SELECT * FROM {table}")).await?;
    }
    let (mut count, mut after) = (0, Value::Integer(0));
    loop {
        let mut rows: Vec<Vec<Value>>;
        if source.is_postgres {
            rows =
                source.all(&format!("FETCH {ROWS_PER_INSERT} FROM all_{table}"), values![]).await?;
        } else {
            let sql = format!(
                "SELECT *, rowid FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT {ROWS_PER_INSERT}"
            );
            rows = source.all(&sql, vec![after.clone()]).await?;
            rows.iter_mut().filter_map(Vec::pop).for_each(|rowid| after = rowid);
        }
        let Some(width) = rows.first().map(Vec::len) else { return Ok(count) };
        let sql = format!("INSERT INTO {table} VALUES {}", placeholders(rows.len(), width));
        count += target.execute(&sql, rows.into_iter().flatten().collect()).await?;
    }
}
