//! A browser as the application's host.

use std::time::Duration;

use anneau_app::{Error, Host, Job, Result};
use anneau_store::World;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use jiff::tz::TimeZone;

use crate::messages::Outgoing;
use crate::{script, tasks};

pub(crate) struct Browser {
    pub thinkers: usize,
}

impl World for Browser {
    fn date(&self) -> i64 {
        script::date() as i64
    }

    fn elapsed(&self) -> u64 {
        script::elapsed() as u64
    }

    fn random(&self, bytes: &mut [u8]) {
        script::random(bytes);
    }
}

impl Host for Browser {
    /// The page names its own with each request.
    fn time_zone(&self) -> TimeZone {
        TimeZone::UTC
    }

    fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()> {
        let ms = duration.as_millis() as u64;
        tasks::ask(move |id| Outgoing::Sleep { id, ms }, &[]).map(drop).boxed()
    }

    fn spawn(&self, future: BoxFuture<'static, ()>) {
        tasks::spawn(future);
    }

    /// The worker has one thread, and it is not the page's.
    fn aside(&self, work: Box<dyn FnOnce() + Send>) {
        work();
    }

    fn think(&self, job: Job) -> BoxFuture<'static, Result<String>> {
        Box::pin(async move {
            let (priority, job) = (job.priority, serde_json::to_vec(&job));
            let question = move |id| Outgoing::Think { id, priority };
            let thought = tasks::ask(question, &job.map_err(Error::internal)?).await;
            String::from_utf8(thought.map_err(|_| Error::Internal)?).map_err(Error::internal)
        })
    }

    fn thinkers(&self) -> usize {
        self.thinkers
    }
}
