//! What the application is handed by the place where it runs: time, chance and thinking.

use std::time::Duration;

use anneau_engine::Signals;
use anneau_rules::{History, Move};
use anneau_store::World;
use anneau_words::Phrase;
use futures_util::future::BoxFuture;
use jiff::tz::TimeZone;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use crate::error::{Error, Result};

pub trait Host: World + 'static {
    /// For a caller who names none.
    fn time_zone(&self) -> TimeZone;

    fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()>;

    /// Drives a future to its end, whatever becomes of the caller.
    fn spawn(&self, future: BoxFuture<'static, ()>);

    /// Does long work on the application's own memory, off the threads that answer if there are any.
    fn aside(&self, work: Box<dyn FnOnce() + Send>);

    /// Gives what [`crate::perform`] makes of the job, on another thread or in another worker.
    /// Dropping the future stops it.
    fn think(&self, job: Job) -> BoxFuture<'static, Result<String>>;

    /// How many jobs can run at once.
    fn thinkers(&self) -> usize;

    fn own_engine(&self) -> Option<&dyn OwnEngine> {
        None
    }
}

/// A user's own chess program, as one more opponent.
pub trait OwnEngine: Send + Sync {
    fn name(&self) -> String;

    /// `clock` is its time and increment. Dropping the future stops it. The phrase says why it
    /// cannot move.
    fn choose(
        &self,
        game: History,
        clock: Option<(Duration, Duration)>,
    ) -> BoxFuture<'static, Result<Result<Option<Move>, Phrase>>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Priority {
    /// Somebody is waiting to move: a computer's turn, a hint, a warning.
    Play,
    Review,
}

/// A task as data, since a closure cannot cross workers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub priority: Priority,
    pub(crate) kind: String,
    pub(crate) input: String,
}

/// Something to think about, from its fields alone. Each is listed in [`crate::perform`].
pub(crate) trait Task: Serialize + DeserializeOwned {
    const KIND: &'static str;
    const PRIORITY: Priority = Priority::Play;
    type Output: Serialize + DeserializeOwned;

    fn run(self, signals: &dyn Signals) -> Self::Output;
}

impl dyn Host {
    pub(crate) fn run<T: Task>(
        &self,
        task: &T,
    ) -> impl Future<Output = Result<T::Output>> + use<T> {
        let job = |input| Job { priority: T::PRIORITY, kind: T::KIND.into(), input };
        let thinking = serde_json::to_string(task).map(|input| self.think(job(input)));
        async move {
            let output = thinking.map_err(Error::internal)?.await?;
            serde_json::from_str(&output).map_err(Error::internal)
        }
    }

    pub(crate) async fn run_aside<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let (sender, outcome) = oneshot::channel();
        self.aside(Box::new(move || drop(sender.send(work()))));
        outcome.await.map_err(Error::internal)
    }

    pub(crate) fn detach<F: Future + Send + 'static>(&self, future: F) {
        self.spawn(Box::pin(async move { drop(future.await) }));
    }

    /// Awaits a future that goes on to its end even if its caller gives up.
    pub(crate) async fn see_through<T: Send + 'static>(
        &self,
        future: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        let (sender, outcome) = oneshot::channel();
        self.detach(async move { sender.send(future.await) });
        outcome.await.map_err(Error::internal)?
    }

    /// Nothing when the future takes longer.
    pub(crate) async fn within<F: Future>(&self, time: Duration, future: F) -> Option<F::Output> {
        tokio::select! {
            output = future => Some(output),
            () = self.sleep(time) => None,
        }
    }

    pub(crate) fn random_number(&self) -> u64 {
        let mut bytes = [0; 8];
        self.random(&mut bytes);
        u64::from_le_bytes(bytes)
    }
}
