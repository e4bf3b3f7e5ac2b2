//! A host whose time passes only when a test says so, and whose chance is seeded.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anneau_app::{Host, Job, Result, perform};
use anneau_engine::Signals;
use anneau_store::World;
use futures_util::future::BoxFuture;
use jiff::tz::TimeZone;
use sha2::{Digest, Sha256};
use tokio::sync::watch;

/// 25 December 2026, at 01:30 in UTC.
const FIRST_DATE: i64 = 1_798_162_200_000;

pub(crate) struct TestHost {
    seed: u64,
    draws: AtomicU64,
    elapsed: watch::Sender<u64>,
    /// Once true, no thought ends, and each holds a receiver until it is called off.
    holding: watch::Sender<bool>,
}

impl TestHost {
    pub(crate) fn new(seed: u64) -> Arc<TestHost> {
        let (elapsed, holding) = (watch::Sender::new(0), watch::Sender::new(false));
        Arc::new(TestHost { seed, draws: 0.into(), elapsed, holding })
    }

    pub(crate) fn hold_thoughts(&self) {
        self.holding.send_replace(true);
    }

    pub(crate) fn thoughts_held(&self) -> usize {
        self.holding.receiver_count()
    }

    /// Moves time on in one leap, and lets what was waiting run. Chess clocks take a leap for an
    /// outage: [`TestHost::pass`] is for them.
    pub(crate) async fn leap(&self, time: Duration) {
        self.elapsed.send_modify(|elapsed| *elapsed += time.as_millis() as u64);
        // Nothing here waits for another thread, so every task ends within a few turns.
        for _ in 0..20 {
            tokio::task::yield_now().await;
        }
    }

    pub(crate) async fn pass(&self, millis: u64) {
        for _ in 0..millis / 100 {
            self.leap(Duration::from_millis(100)).await;
        }
    }
}

impl World for TestHost {
    fn date(&self) -> i64 {
        FIRST_DATE + World::elapsed(self) as i64
    }

    fn elapsed(&self) -> u64 {
        *self.elapsed.borrow()
    }

    fn random(&self, bytes: &mut [u8]) {
        for chunk in bytes.chunks_mut(32) {
            let draw = self.draws.fetch_add(1, Ordering::Relaxed);
            chunk.copy_from_slice(&Sha256::digest(format!("{} {draw}", self.seed))[..chunk.len()]);
        }
    }
}

impl Host for TestHost {
    fn time_zone(&self) -> TimeZone {
        TimeZone::UTC
    }

    fn sleep(&self, duration: Duration) -> BoxFuture<'static, ()> {
        let end = World::elapsed(self) + duration.as_millis() as u64;
        let mut elapsed = self.elapsed.subscribe();
        Box::pin(async move { drop(elapsed.wait_for(|&now| now >= end).await) })
    }

    fn spawn(&self, future: BoxFuture<'static, ()>) {
        tokio::spawn(future);
    }

    fn aside(&self, work: Box<dyn FnOnce() + Send>) {
        work();
    }

    fn think(&self, job: Job) -> BoxFuture<'static, Result<String>> {
        let mut holding = self.holding.subscribe();
        Box::pin(async move {
            drop(holding.wait_for(|held| !held).await);
            Ok(perform(&job, &Timeless).expect("every task is listed"))
        })
    }

    fn thinkers(&self) -> usize {
        1
    }
}

struct Timeless;

impl Signals for Timeless {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn stopped(&self) -> bool {
        false
    }
}
