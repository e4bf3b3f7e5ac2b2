//! SQLite on threads of its own: one that writes, and a few that read.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use tokio::sync::{OwnedMutexGuard, oneshot};

use super::file::{Identity, PATIENCE};
use crate::driver::{Answer, Connection, Driver, Session, Value, sqlite};
use crate::error::{Result, StoreError};

/// How long a commit stays in the log alone. After that, a copy of the one file holds it.
const FOLD_AFTER: Duration = Duration::from_secs(1);
const LONGEST_QUEUE: Duration = Duration::from_secs(5);

enum Job {
    Run(Box<dyn FnOnce(&mut Worker) + Send>),
    Stop(oneshot::Sender<()>),
}

struct Worker {
    connection: rusqlite::Connection,
    fold_at: Option<Instant>,
    log_holds_erased_rows: bool,
}

impl Worker {
    fn work(mut self, jobs: &Mutex<Receiver<Job>>) {
        loop {
            if self.fold_at.is_some_and(|at| at <= Instant::now()) {
                self.fold_log();
            }
            let wait = self.fold_at.map_or(Duration::MAX, |at| at - Instant::now());
            let job = jobs.lock().expect("receiving never panics").recv_timeout(wait);
            match job {
                Ok(Job::Run(job)) => job(&mut self),
                Ok(Job::Stop(stopped)) => {
                    self.fold_log();
                    drop(self);
                    return drop(stopped);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// Waits for nobody: what a reader or a transaction holds up is tried again later.
    fn fold_log(&mut self) {
        if self.fold_at.is_none() {
            return;
        }
        let mode = if self.log_holds_erased_rows { "TRUNCATE" } else { "PASSIVE" };
        let _ = self.connection.busy_timeout(Duration::ZERO);
        let whole =
            self.connection.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |row| {
                Ok(!row.get::<_, bool>(0)? && row.get::<_, i64>(1)? == row.get::<_, i64>(2)?)
            });
        let _ = self.connection.busy_timeout(PATIENCE);
        if whole == Ok(true) {
            (self.fold_at, self.log_holds_erased_rows) = (None, false);
        } else {
            self.fold_at = Some(Instant::now() + FOLD_AFTER / 10);
        }
    }
}

/// Threads that take jobs from one queue, each with its own connection.
#[derive(Clone)]
struct Workers {
    jobs: mpsc::Sender<Job>,
    count: usize,
}

impl Workers {
    fn start(connections: Vec<rusqlite::Connection>) -> Result<Workers> {
        let ((jobs, queue), count) = (mpsc::channel(), connections.len());
        let queue = Arc::new(Mutex::new(queue));
        for connection in connections {
            let worker = Worker { connection, fold_at: None, log_holds_erased_rows: false };
            let queue = queue.clone();
            std::thread::Builder::new().name("sqlite".into()).spawn(move || worker.work(&queue))?;
        }
        Ok(Workers { jobs, count })
    }

    async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Worker) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        let _ = self.jobs.send(Job::Run(Box::new(|worker| drop(answer.send(job(worker))))));
        answered.await.map_err(|_| StoreError::closed())?
    }

    async fn stop(&self) {
        for _ in 0..self.count {
            let (stopped, has_stopped) = oneshot::channel();
            let _ = self.jobs.send(Job::Stop(stopped));
            let _ = has_stopped.await;
        }
    }
}

pub(super) struct Threads {
    readers: Workers,
    writer: Workers,
    /// Transactions queue here, in order, and not on the file.
    turn: Arc<tokio::sync::Mutex<Identity>>,
    identity: Identity,
    begin: &'static str,
}

impl Threads {
    pub(super) fn new(
        writer: rusqlite::Connection,
        readers: Vec<rusqlite::Connection>,
        identity: Identity,
    ) -> Result<Threads> {
        let reads_only = writer.is_readonly(rusqlite::MAIN_DB)?;
        Ok(Threads {
            begin: if reads_only { "BEGIN" } else { "BEGIN IMMEDIATE" },
            readers: Workers::start(readers)?,
            writer: Workers::start(vec![writer])?,
            turn: Arc::new(identity.clone().into()),
            identity,
        })
    }
}

impl Driver for Threads {
    fn reader(&self) -> BoxFuture<'_, Result<Session>> {
        let connection = Box::new(Loan { workers: self.readers.clone(), turn: None });
        Box::pin(async { Ok(Session { connection, is_postgres: false }) })
    }

    fn begin(&self) -> BoxFuture<'_, Result<Session>> {
        Box::pin(async {
            let turn = tokio::time::timeout(LONGEST_QUEUE, self.turn.clone().lock_owned()).await;
            let turn = Some(turn.map_err(|_| StoreError::Locked)?);
            self.check()?;
            let mut connection = Box::new(Loan { workers: self.writer.clone(), turn });
            connection.script(self.begin).await?;
            Ok(Session { connection, is_postgres: false })
        })
    }

    fn check(&self) -> Result<()> {
        self.identity.check()
    }

    fn scrub(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {
            let _turn = self.turn.lock().await;
            let scrub = |worker: &mut Worker| {
                (worker.fold_at, worker.log_holds_erased_rows) = (Some(Instant::now()), true);
                worker.fold_log();
                Ok(())
            };
            let _ = self.writer.ask(scrub).await;
        })
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {
            let _turn = self.turn.lock().await;
            self.readers.stop().await;
            self.writer.stop().await;
        })
    }
}

struct Loan {
    workers: Workers,
    turn: Option<OwnedMutexGuard<Identity>>,
}

impl Connection for Loan {
    fn run<'a>(&'a mut self, sql: &'a str, values: Vec<Value>) -> BoxFuture<'a, Result<Answer>> {
        let sql = sql.to_owned();
        Box::pin(self.workers.ask(move |worker| sqlite::run(&worker.connection, &sql, &values)))
    }

    fn script<'a>(&'a mut self, sql: &'a str) -> BoxFuture<'a, Result<()>> {
        let sql = sql.to_owned();
        Box::pin(self.workers.ask(move |worker| Ok(worker.connection.execute_batch(&sql)?)))
    }

    fn commit(mut self: Box<Self>) -> BoxFuture<'static, Result<()>> {
        Box::pin(async move {
            let commit = |worker: &mut Worker| {
                worker.fold_at.get_or_insert_with(|| Instant::now() + FOLD_AFTER);
                Ok(worker.connection.execute_batch("COMMIT")?)
            };
            self.workers.ask(commit).await?;
            self.turn.take().map_or(Ok(()), |identity| identity.check())
        })
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if self.turn.is_some() {
            let roll_back = |worker: &mut Worker| sqlite::roll_back(&worker.connection);
            let _ = self.workers.jobs.send(Job::Run(Box::new(roll_back)));
        }
    }
}
