//! SQLite on the caller's own thread, for a browser's worker, which has no other.

use std::sync::Arc;

use futures_util::future::{BoxFuture, ready};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::session::{Answer, Connection, Driver, Session};
use super::sqlite;
use super::value::Value;
use crate::error::{Result, StoreError};

/// Where a database lives when its writes become durable only some time after SQLite's commit.
pub trait Disk: Send + Sync {
    fn connect(&self) -> std::result::Result<rusqlite::Connection, StoreError>;

    /// Makes what was committed durable. Nothing else is read or written meanwhile.
    ///
    /// After a failure the disk must hold what the last success left: the store connects again.
    fn flush(&self) -> BoxFuture<'_, std::result::Result<(), StoreError>>;
}

/// A database that ends with its store.
pub(crate) struct Memory;

impl Disk for Memory {
    fn connect(&self) -> Result<rusqlite::Connection> {
        Ok(rusqlite::Connection::open_in_memory()?)
    }

    fn flush(&self) -> BoxFuture<'_, Result<()>> {
        Box::pin(ready(Ok(())))
    }
}

pub(crate) struct Inline {
    disk: Arc<dyn Disk>,
    connection: Arc<Mutex<Option<rusqlite::Connection>>>,
}

impl Inline {
    pub(crate) fn new(disk: Arc<dyn Disk>) -> Inline {
        Inline { disk, connection: Arc::default() }
    }
}

impl Driver for Inline {
    fn reader(&self) -> BoxFuture<'_, Result<Session>> {
        Box::pin(async {
            let held = self.connection.clone().lock_owned().await;
            let connection = Box::new(Loan { disk: self.disk.clone(), held });
            Ok(Session { connection, is_postgres: false })
        })
    }

    fn begin(&self) -> BoxFuture<'_, Result<Session>> {
        Box::pin(async {
            let mut session = self.reader().await?;
            session.script("BEGIN IMMEDIATE").await?;
            Ok(session)
        })
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        Box::pin(async { *self.connection.lock().await = None })
    }
}

struct Loan {
    disk: Arc<dyn Disk>,
    held: OwnedMutexGuard<Option<rusqlite::Connection>>,
}

impl Loan {
    fn connected(&mut self) -> Result<&rusqlite::Connection> {
        let connection = match self.held.take() {
            Some(connection) => connection,
            None => self.disk.connect().and_then(|new| sqlite::configure(&new).map(|()| new))?,
        };
        Ok(self.held.insert(connection))
    }
}

impl Connection for Loan {
    fn run<'a>(&'a mut self, sql: &'a str, values: Vec<Value>) -> BoxFuture<'a, Result<Answer>> {
        Box::pin(async move { sqlite::run(self.connected()?, sql, &values) })
    }

    fn script<'a>(&'a mut self, sql: &'a str) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move { Ok(self.connected()?.execute_batch(sql)?) })
    }

    fn commit(mut self: Box<Self>) -> BoxFuture<'static, Result<()>> {
        Box::pin(async move {
            self.script("COMMIT").await?;
            let flushed = self.disk.flush().await;
            if flushed.is_err() {
                // Its cache holds pages that the disk has given up.
                *self.held = None;
            }
            flushed
        })
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(connection) = &*self.held {
            sqlite::roll_back(connection);
        }
    }
}
