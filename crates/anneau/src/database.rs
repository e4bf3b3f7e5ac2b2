//! The `--database` flag, which several commands share.

use std::fs::{File, TryLockError};

use anneau_app::Error;
use anneau_store::{Database, Store, StoreError};
use anneau_words::Phrase;

use crate::failure::{Failure, Fallible};

#[derive(clap::Args, Clone, Default)]
pub(crate) struct DatabaseArg {
    /// A SQLite file, or postgres://…; by default a file in your data folder
    #[arg(long, value_name = "URL", env = "ANNEAU_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

impl DatabaseArg {
    pub(crate) fn locate(&self) -> Fallible<Database> {
        if let Some(place) = &self.database {
            return Ok(Database::new(place));
        }
        let folders = directories::ProjectDirs::from("", "", "anneau");
        let folders = folders.ok_or_else(|| Phrase::new("store-no-home"))?;
        Ok(Database::Sqlite(folders.data_local_dir().join("anneau.db")))
    }

    pub(crate) async fn open(&self) -> Fallible<Store> {
        let database = self.locate()?;
        Store::open(&database).await.map_err(|error| failure_in(&database, &error))
    }
}

/// The right to be a SQLite file's one server. It ends with the process, however that ends.
pub(crate) struct ServerLock {
    _lock: Option<File>,
}

/// `None` when a server is already running on this file.
pub(crate) fn claim(database: &Database) -> Fallible<Option<ServerLock>> {
    let Database::Sqlite(path) = database else { return Ok(Some(ServerLock { _lock: None })) };
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|error| Failure::file(folder, &error))?;
    }
    let mut name = path.canonicalize().unwrap_or_else(|_| path.clone()).into_os_string();
    name.push("-lock");
    // Windows cannot lock a file that is open only to append.
    let file = File::options().create(true).write(true).truncate(false).open(&name);
    let file = file.map_err(|error| Failure::file(&name, &error))?;
    Ok(match file.try_lock() {
        Err(TryLockError::WouldBlock) => None,
        // Where files cannot be locked, SQLite still keeps two servers' moves apart.
        Ok(()) | Err(TryLockError::Error(_)) => Some(ServerLock { _lock: Some(file) }),
    })
}

/// Names the database, the cause, and what the database itself said.
pub(crate) fn failure_in(database: &Database, error: &StoreError) -> Failure {
    let mut phrases = vec![Phrase::new("store-place").text("place", database)];
    phrases.extend(cause(error));
    Failure::Refused(phrases)
}

fn cause(error: &StoreError) -> Vec<Phrase> {
    let detail = error.detail().map(|detail| Phrase::new("store-detail").text("detail", detail));
    std::iter::once(Phrase::new(error.code())).chain(detail).collect()
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        Failure::Refused(cause(&error))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        match error {
            Error::Store(error) => error.into(),
            Error::Explained(explanation) => (*explanation).into(),
            Error::Refused(refused) => refused.explanation.into(),
            error => error.phrase().into(),
        }
    }
}
