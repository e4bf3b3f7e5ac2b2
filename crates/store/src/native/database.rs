//! Opening a database.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::{self, Identity};
use super::group_commit;
use super::postgres::Postgres;
use super::system::{System, random_id};
use super::threads::Threads;
use crate::driver::{Driver, Session};
use crate::error::{Result, StoreError};
use crate::schema;
use crate::store::Store;

const READERS: usize = 4;
/// Reading a larger file through would make start-up slower with every game. Its damage is
/// reported when a query meets it.
const LARGEST_FILE_CHECKED: u64 = 16 << 20;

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

    pub(super) async fn connect_to_read(&self) -> Result<Arc<dyn Driver>> {
        match self {
            Database::Sqlite(path) => on_threads(path, file::open_to_read, 0).await,
            Database::Postgres(url) => Ok(Arc::new(Postgres::connect(url).await?)),
        }
    }

    /// One moment of the database, and the version of its schema. A file no longer than
    /// `read_through` is searched for damage.
    pub(super) async fn examine(
        &self,
        driver: &dyn Driver,
        read_through: u64,
    ) -> Result<(Session, i64)> {
        let mut moment = driver.begin().await?;
        if moment.is_postgres {
            moment.script("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
        }
        let version = schema::examine(&mut moment).await?;
        if let (Database::Sqlite(path), 1..) = (self, version) {
            file::check_length(&mut moment, &path.canonicalize()?).await?;
            if path.metadata()?.len() <= read_through {
                file::check_pages(&mut moment).await?;
            }
        }
        Ok((moment, version))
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

impl Store {
    /// Creates or upgrades the schema. A damaged, newer or foreign database is refused before
    /// anything is written to it.
    pub async fn open(database: &Database) -> Result<Store> {
        if let Database::Sqlite(path) = database {
            file::create(path)?;
        }
        let mut driver = database.connect_to_read().await?;
        let examined = database.examine(&*driver, LARGEST_FILE_CHECKED).await;
        let version = examined.map(|(_, version)| version);
        if let Database::Sqlite(path) = database {
            driver.close().await;
            version.clone()?;
            file::make_private(&path.canonicalize()?);
            driver = on_threads(path, file::open_to_play, READERS).await?;
        }
        schema::upgrade(&*driver, version?).await?;
        let game_writes = Some(group_commit::start(driver.clone()));
        Ok(Store { driver, world: Arc::new(System), run: random_id().into(), game_writes })
    }
}

pub(super) async fn on_threads(
    path: &Path,
    open: fn(&Path) -> Result<rusqlite::Connection>,
    readers: usize,
) -> Result<Arc<dyn Driver>> {
    // Absolute, so that a name such as `:memory:` is a file like any other, and past any link,
    // where SQLite puts its logs.
    let path = path.canonicalize()?;
    let threads = tokio::task::spawn_blocking(move || {
        let writer = open(&path)?;
        let readers = (0..readers).map(|_| open(&path)).collect::<Result<Vec<_>>>()?;
        let identity = if readers.is_empty() { Identity::default() } else { Identity::of(&path) };
        Threads::new(writer, readers, identity)
    });
    Ok(Arc::new(threads.await.map_err(|error| StoreError::Failed(error.to_string()))??))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// SQLite answers a page limit exactly as it does a full disk.
    #[tokio::test]
    async fn a_full_database_refuses_a_write_and_takes_it_once_there_is_room() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&Database::Sqlite(folder.path().join("a.db"))).await.unwrap();
        let limit = async |pragma| store.begin().await?.script(pragma).await;
        let long = "long ".repeat(10_000);
        limit("PRAGMA max_page_count = 1").await.unwrap();
        assert_eq!(store.save_setting("a", &long).await, Err(StoreError::Full));
        limit("PRAGMA max_page_count = 100000").await.unwrap();
        store.save_setting("a", &long).await.unwrap();
        assert_eq!(store.setting("a").await, Ok(Some(long)));
    }

    #[test]
    fn a_password_is_never_shown() {
        for url in ["postgres://me:s3c@ret@db/chess", "postgresql://db/chess?password=s3cret"] {
            assert_eq!(Database::new(url).to_string(), "postgres://db/chess");
        }
    }
}
