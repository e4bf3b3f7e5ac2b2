//! Opening a database.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, Transaction};
use tokio::sync::mpsc;

use crate::error::Result;
use crate::group_commit::{self, Queued};
use crate::schema;

/// Where games are kept.
#[derive(Clone, PartialEq, Eq)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Database {
    /// A `postgres://` address, or else a file's path.
    pub fn new(place: &str) -> Database {
        if ["postgres://", "postgresql://"].iter().any(|scheme| place.starts_with(scheme)) {
            return Database::Postgres(place.into());
        }
        let path = place.strip_prefix("sqlite://").or_else(|| place.strip_prefix("sqlite:"));
        Database::Sqlite(path.unwrap_or(place).into())
    }

    pub(crate) fn is_postgres(&self) -> bool {
        matches!(self, Database::Postgres(_))
    }

    /// One connection outside the pools. A file is opened `ro` or `rw`.
    pub(crate) async fn connect(&self, sqlite_mode: &str) -> Result<AnyConnection> {
        sqlx::any::install_default_drivers();
        let connecting = async { AnyConnection::connect(&self.url(sqlite_mode)).await };
        let timed_out = Err(sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()));
        Ok(tokio::time::timeout(Duration::from_secs(10), connecting).await.unwrap_or(timed_out)?)
    }

    fn url(&self, sqlite_mode: &str) -> String {
        match self {
            Database::Postgres(url) => url.clone(),
            Database::Sqlite(path) => {
                // Absolute, so that a name such as `:memory:` is a file like any other.
                let path = std::path::absolute(path).unwrap_or_else(|_| path.clone());
                let escaped: String =
                    path.to_string_lossy().bytes().map(|byte| format!("%{byte:02x}")).collect();
                format!("sqlite:{escaped}?mode={sqlite_mode}")
            }
        }
    }
}

/// Never shows a password.
impl fmt::Display for Database {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Database::Sqlite(path) => path.display().fmt(out),
            Database::Postgres(url) => {
                let place = url.rsplit_once('@').or_else(|| url.split_once("://"));
                let place = place.and_then(|(_, place)| place.split('?').next());
                write!(out, "postgres://{}", place.unwrap_or_default())
            }
        }
    }
}

/// A handle on the database. Clones share their connections.
#[derive(Clone)]
pub struct Store {
    pub(crate) database: Database,
    pub(crate) readers: AnyPool,
    pub(crate) writers: Writers,
    pub(crate) game_writes: mpsc::Sender<Queued>,
}

/// With SQLite this is a single connection, so that writers queue here and not on the file.
#[derive(Clone)]
pub(crate) struct Writers {
    pub pool: AnyPool,
    is_postgres: bool,
}

impl Writers {
    pub async fn begin(&self) -> Result<Transaction<'static, Any>> {
        Ok(self.pool.begin_with(if self.is_postgres { "BEGIN" } else { "BEGIN IMMEDIATE" }).await?)
    }

    /// Always in the same order, so that two servers never wait for each other. A SQLite
    /// transaction already holds the whole file.
    pub async fn lock_games(&self, connection: &mut AnyConnection, ids: &[&str]) -> Result<()> {
        if self.is_postgres {
            let sql = "SELECT seq FROM games WHERE id = ANY(string_to_array($1, ' '))
                       ORDER BY id FOR NO KEY UPDATE";
            sqlx::query(sql).bind(ids.join(" ")).execute(connection).await?;
        }
        Ok(())
    }
}

const SQLITE_SESSION: &str = "PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 16777216; PRAGMA cache_size = -16000";
/// A frozen server loses its locks, and a commit is durable whatever the cluster's default.
const POSTGRES_SESSION: &str = "SET lock_timeout = '2s'; SET client_min_messages = warning;
    SET idle_in_transaction_session_timeout = '30s';
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off'";

impl Store {
    /// Creates or upgrades the schema. A damaged, newer or foreign database is refused before
    /// anything is written to it.
    pub async fn open(database: &Database) -> Result<Store> {
        let exists = match database {
            Database::Sqlite(path) => !create_private_file(path)?,
            Database::Postgres(_) => true,
        };
        let mut version = 0;
        if exists {
            let mut connection = database.connect("ro").await?;
            let verdict = schema::examine(&mut connection, database).await;
            connection.close().await?;
            version = verdict?;
        }
        let (writers, readers) = if database.is_postgres() {
            let pool = pool(database, 10).await?;
            (Writers { pool: pool.clone(), is_postgres: true }, pool)
        } else {
            let writers = Writers { pool: pool(database, 1).await?, is_postgres: false };
            (writers, pool(database, 4).await?)
        };
        if version < schema::VERSION {
            schema::migrate(&writers, database).await?;
        }
        let game_writes = group_commit::start(writers.clone());
        Ok(Store { database: database.clone(), readers, writers, game_writes })
    }

    /// Whether other servers may be using the same database.
    pub fn is_shared(&self) -> bool {
        self.database.is_postgres()
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT millis FROM uptime").fetch_all(&self.readers).await?;
        Ok(())
    }

    /// Waits for writes in progress. SQLite then folds its log back into the one file.
    pub async fn close(&self) {
        for pool in [&self.readers, &self.writers.pool] {
            pool.close().await;
            // The driver misses a connection that was on its way back to the pool.
            while pool.size() > 0 {
                tokio::time::sleep(Duration::from_millis(1)).await;
                pool.close().await;
            }
        }
    }
}

async fn pool(database: &Database, size: u32) -> Result<AnyPool> {
    sqlx::any::install_default_drivers();
    let session = if database.is_postgres() { POSTGRES_SESSION } else { SQLITE_SESSION };
    let options = AnyPoolOptions::new()
        .max_connections(size)
        .min_connections(1)
        .max_lifetime(None)
        .acquire_timeout(Duration::from_secs(5))
        .test_before_acquire(database.is_postgres())
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(session).await.map(drop) })
        })
        // On a full disk SQLite rolls back by itself, which leaves the driver believing in a
        // transaction for ever. Such a connection is replaced.
        .after_release(|connection, _| {
            Box::pin(async move {
                if connection.is_in_transaction() {
                    connection.ping().await?;
                }
                Ok(!connection.is_in_transaction())
            })
        });
    Ok(options.connect(&database.url("rw")).await?)
}

/// Makes the file and its folder, for this user's eyes only. False when it was already there.
fn create_private_file(path: &Path) -> Result<bool> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut options = std::fs::OpenOptions::new();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.open(path) {
        Ok(_) => Ok(true),
        Err(_) if path.is_dir() => {
            Err(std::io::Error::from(std::io::ErrorKind::IsADirectory).into())
        }
        Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(error.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::StoreError;

    /// SQLite answers a page limit exactly as it does a full disk.
    #[tokio::test]
    async fn a_full_database_refuses_a_write_and_takes_it_once_there_is_room() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Database::Sqlite(folder.path().join("a.db"))).await.unwrap();
        let profile = crate::Profile::new("home", &"long ".repeat(10_000));
        store.writers.pool.execute("PRAGMA max_page_count = 1").await.unwrap();
        assert_eq!(store.add_profile(&profile, &[], Vec::new()).await, Err(StoreError::Full));
        store.writers.pool.execute("PRAGMA max_page_count = 100000").await.unwrap();
        store.add_profile(&profile, &[], Vec::new()).await.unwrap();
        assert_eq!(store.profiles("home").await.unwrap(), [profile]);
    }

    #[test]
    fn a_password_is_never_shown() {
        for url in ["postgres://me:s3c@ret@db/chess", "postgresql://db/chess?password=s3cret"] {
            assert_eq!(Database::new(url).to_string(), "postgres://db/chess");
        }
    }
}
