//! An empty database of either kind.

use std::io::Write;
use std::path::{Path, PathBuf};

use sqlx::{AnyConnection, Connection, Executor};
use tempfile::TempDir;

pub struct Scratch {
    /// What `--database` takes.
    pub place: String,
    folder: TempDir,
}

impl Scratch {
    pub fn sqlite() -> Scratch {
        Scratch::sqlite_in(&std::env::temp_dir())
    }

    pub fn sqlite_in(parent: &Path) -> Scratch {
        let folder = TempDir::with_prefix_in("anneau_", parent).unwrap();
        Scratch { place: folder.path().join("anneau.db").display().to_string(), folder }
    }

    /// A new database in the server of `scripts/with-postgres`. Outside that script, nothing.
    pub async fn postgres() -> Option<Scratch> {
        let Ok(server) = std::env::var("ANNEAU_TEST_POSTGRES") else {
            // Past the test runner's capture, so that a skipped test is seen.
            let _ = writeln!(std::io::stderr(), "skipped: needs scripts/with-postgres");
            return None;
        };
        let mut scratch = Scratch::sqlite();
        let name = scratch.folder.path().file_name().unwrap().display().to_string();
        scratch.place = format!("{server}/postgres");
        scratch.execute(&format!("CREATE DATABASE \"{name}\"")).await;
        scratch.place = format!("{server}/{name}");
        Some(scratch)
    }

    pub fn is_postgres(&self) -> bool {
        self.place.starts_with("postgres:")
    }

    /// A path that goes away with this.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        let file = format!("sqlite:{}?mode=rwc", self.place);
        AnyConnection::connect(if self.is_postgres() { &self.place } else { &file }).await.unwrap()
    }

    /// Runs SQL as another program would.
    pub async fn execute(&self, sql: &str) {
        let mut connection = self.connect().await;
        connection.execute(sql).await.unwrap();
        connection.close().await.unwrap();
    }

    /// The one column of a query, which must be text.
    pub async fn column(&self, sql: &str) -> Vec<String> {
        let mut connection = self.connect().await;
        let column = sqlx::query_scalar(sql).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        column
    }

    /// Keeps every writer out while `meanwhile` runs.
    pub async fn locked<T>(&self, meanwhile: impl Future<Output = T>) -> T {
        let postgres = "BEGIN; LOCK TABLE games, uptime IN EXCLUSIVE MODE";
        let mut connection = self.connect().await;
        let lock = if self.is_postgres() { postgres } else { "BEGIN IMMEDIATE" };
        connection.execute(lock).await.unwrap();
        let result = meanwhile.await;
        connection.execute("ROLLBACK").await.unwrap();
        connection.close().await.unwrap();
        result
    }
}
