//! What a driver provides, and the typed queries over it.

use futures_util::future::BoxFuture;

use super::value::{FromRow, Value};
use crate::error::{Result, StoreError};

pub(crate) trait Driver: Send + Sync {
    /// For lone queries that write nothing.
    fn reader(&self) -> BoxFuture<'_, Result<Session>>;

    /// A transaction, which is rolled back unless it is committed.
    fn begin(&self) -> BoxFuture<'_, Result<Session>>;

    fn postgres_url(&self) -> Option<&str> {
        None
    }

    /// Fails when what is written would not be found again.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    /// Leaves no copy of deleted rows in a log.
    fn scrub(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {})
    }

    /// Waits for writes in progress.
    fn close(&self) -> BoxFuture<'_, ()>;
}

pub(crate) trait Connection: Send {
    fn run<'a>(&'a mut self, sql: &'a str, values: Vec<Value>) -> BoxFuture<'a, Result<Answer>>;

    /// Several statements, with no values.
    fn script<'a>(&'a mut self, sql: &'a str) -> BoxFuture<'a, Result<()>>;

    /// Returns once the transaction is durable.
    fn commit(self: Box<Self>) -> BoxFuture<'static, Result<()>>;
}

#[derive(Default)]
pub(crate) struct Answer {
    pub rows: Vec<Vec<Value>>,
    pub changed: u64,
}

/// A connection on loan. With SQLite there is one that writes, so ask the store for nothing else
/// while holding a transaction.
pub(crate) struct Session {
    pub connection: Box<dyn Connection>,
    pub is_postgres: bool,
}

impl Session {
    /// Gives the number of rows changed.
    pub(crate) async fn execute(&mut self, sql: &str, values: Vec<Value>) -> Result<u64> {
        Ok(self.connection.run(sql, values).await?.changed)
    }

    pub(crate) async fn script(&mut self, sql: &str) -> Result<()> {
        self.connection.script(sql).await
    }

    pub(crate) async fn all<T: FromRow>(
        &mut self,
        sql: &str,
        values: Vec<Value>,
    ) -> Result<Vec<T>> {
        self.connection.run(sql, values).await?.rows.into_iter().map(T::from_row).collect()
    }

    pub(crate) async fn optional<T: FromRow>(
        &mut self,
        sql: &str,
        values: Vec<Value>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, values).await?.into_iter().next())
    }

    pub(crate) async fn one<T: FromRow>(&mut self, sql: &str, values: Vec<Value>) -> Result<T> {
        let row = self.optional(sql, values).await?;
        row.ok_or_else(|| StoreError::Damaged("a row is missing".into()))
    }

    /// Makes other transactions that take this name wait. A SQLite transaction already holds the
    /// whole file.
    pub(crate) async fn lock(&mut self, name: &str) -> Result<()> {
        if self.is_postgres {
            self.execute("SELECT pg_advisory_xact_lock(hashtext($1))::TEXT", values![name]).await?;
        }
        Ok(())
    }

    pub(crate) async fn commit(self) -> Result<()> {
        self.connection.commit().await
    }
}

/// `($1, $2), ($3, $4)` for two rows of two columns.
pub(crate) fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row: usize| {
        let cells: Vec<_> =
            (1..=columns).map(|cell| format!("${}", row * columns + cell)).collect();
        format!("({})", cells.join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}
