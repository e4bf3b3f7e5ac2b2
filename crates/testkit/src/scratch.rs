//! An empty database of either kind.

use std::io::Write;
use std::path::{Path, PathBuf};

use sqlx_core::connection::Connection;
use sqlx_core::executor::Executor;
use sqlx_core::query_scalar::query_scalar;
use sqlx_postgres::PgConnection;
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

    async fn connect(&self) -> PgConnection {
        PgConnection::connect(&self.place).await.unwrap()
    }

    /// Off the test's thread, where a store may have a transaction to finish.
    async fn on_file<T: Send + 'static>(
        &self,
        sql: &str,
        job: fn(rusqlite::Connection, &str) -> rusqlite::Result<T>,
    ) -> T {
        let (file, sql) = (self.place.clone(), sql.to_owned());
        let done =
            tokio::task::spawn_blocking(move || job(rusqlite::Connection::open(file)?, &sql));
        done.await.unwrap().unwrap()
    }

    /// Runs SQL as another program would.
    pub async fn execute(&self, sql: &str) {
        if !self.is_postgres() {
            return self.on_file(sql, |file, sql| file.execute_batch(sql)).await;
        }
        let mut connection = self.connect().await;
        connection.execute(sql).await.unwrap();
        connection.close().await.unwrap();
    }

    /// The one column of a query, which must be text.
    pub async fn column(&self, sql: &str) -> Vec<String> {
        if !self.is_postgres() {
            return self
                .on_file(sql, |file, sql| {
                    file.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
                })
                .await;
        }
        let mut connection = self.connect().await;
        let column = query_scalar(sql).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        column
    }

    /// Keeps every writer out while `meanwhile` runs.
    pub async fn locked<T>(&self, meanwhile: impl Future<Output = T>) -> T {
        if !self.is_postgres() {
            let lock =
                |file: rusqlite::Connection, sql: &str| file.execute_batch(sql).map(|()| file);
            let _held = self.on_file("BEGIN IMMEDIATE", lock).await;
            return meanwhile.await;
        }
        let mut connection = self.connect().await;
        connection.execute("BEGIN; LOCK TABLE games, uptime IN EXCLUSIVE MODE").await.unwrap();
        let result = meanwhile.await;
        connection.execute("ROLLBACK").await.unwrap();
        connection.close().await.unwrap();
        result
    }
}
