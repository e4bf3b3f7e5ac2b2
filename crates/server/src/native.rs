//! A computer as the application's host, for the server and the terminal alike.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anneau_app::{Error, Host, Job, OwnEngine, Priority, Result, perform};
use anneau_engine::Signals;
use anneau_rules::{History, Move};
use anneau_store::{System, World};
use anneau_words::Phrase;
use futures_util::future::BoxFuture;
use jiff::tz::TimeZone;

use crate::own_engine::EngineProgram;
use crate::pool::{EnginePool, StopFlag};

/// It must be used inside a Tokio runtime.
pub struct NativeHost {
    pub(crate) pool: Arc<EnginePool>,
    cores: usize,
    engine: Option<PooledEngine>,
}

impl NativeHost {
    pub fn new(engine: Option<EngineProgram>) -> std::io::Result<NativeHost> {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let pool = Arc::new(EnginePool::new(cores)?);
        let engine = engine.map(|program| PooledEngine { program, pool: pool.clone() });
        Ok(NativeHost { pool, cores, engine })
    }
}

impl World for NativeHost {
    fn date(&self) -> i64 {
        System.date()
    }

    fn elapsed(&self) -> u64 {
        System.elapsed()
    }

    fn random(&self, bytes: &mut [u8]) {
        System.random(bytes);
    }
}

impl Host for NativeHost {
    fn time_zone(&self) -> TimeZone {
        TimeZone::system()
    }

    fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()> {
        Box::pin(tokio::time::sleep(duration))
    }

    fn spawn(&self, future: BoxFuture<'static, ()>) {
        tokio::spawn(future);
    }

    fn aside(&self, work: Box<dyn FnOnce() + Send>) {
        tokio::task::spawn_blocking(work);
    }

    fn think(&self, job: Job) -> BoxFuture<'static, Result<String>> {
        let (pool, asked) = (self.pool.clone(), Instant::now());
        Box::pin(async move {
            let thinking =
                pool.run(job.priority, move |stop| perform(&job, &Search { asked, stop }));
            thinking.await?.ok_or_else(|| Error::internal("a job could not be read"))
        })
    }

    fn thinkers(&self) -> usize {
        self.cores
    }

    fn own_engine(&self) -> Option<&dyn OwnEngine> {
        self.engine.as_ref().map(|engine| engine as _)
    }
}

struct Search<'a> {
    asked: Instant,
    stop: &'a StopFlag,
}

impl Signals for Search<'_> {
    fn elapsed(&self) -> Duration {
        self.asked.elapsed()
    }

    fn stopped(&self) -> bool {
        self.stop.is_set()
    }
}

/// It takes a thread of the pool while it thinks, which bounds how many copies of it run.
struct PooledEngine {
    program: EngineProgram,
    pool: Arc<EnginePool>,
}

impl OwnEngine for PooledEngine {
    fn name(&self) -> String {
        self.program.name()
    }

    fn choose(
        &self,
        game: History,
        clock: Option<(Duration, Duration)>,
    ) -> BoxFuture<'static, Result<Result<Option<Move>, Phrase>>> {
        let (program, pool) = (self.program.clone(), self.pool.clone());
        let choose = move |stop: &StopFlag| program.choose(&game, clock, &|| stop.is_set());
        Box::pin(async move { pool.run(Priority::Play, choose).await })
    }
}
