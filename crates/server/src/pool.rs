//! The threads that search. Their number is fixed, so thinking never blocks the server.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex};

use anneau_app::{Error, Priority, Result, lock};
use tokio::sync::oneshot;

/// Jobs that wait for a thread, at each priority.
const ENGINE_QUEUE: usize = 256;
const STACK_BYTES: usize = 16 << 20;

/// Set once nobody wants a job's result. A search should poll it.
#[derive(Clone, Debug, Default)]
pub(crate) struct StopFlag(Arc<AtomicBool>);

impl StopFlag {
    pub(crate) fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

struct StopOnDrop(StopFlag);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.0.store(true, Ordering::Relaxed);
    }
}

struct Job {
    stop: StopFlag,
    work: Box<dyn FnOnce(&StopFlag) + Send>,
}

#[derive(Default)]
struct Queues {
    waiting: [VecDeque<Job>; 2],
    running: usize,
    closed: bool,
}

pub(crate) struct EnginePool {
    shared: Arc<(Mutex<Queues>, Condvar)>,
}

impl EnginePool {
    /// Reviews get at most `cores` threads. One more is kept for play, which so never waits for a
    /// review to end.
    pub(crate) fn new(cores: usize) -> std::io::Result<EnginePool> {
        let pool = EnginePool { shared: Arc::default() };
        for _ in 0..=cores {
            let shared = pool.shared.clone();
            let thread = std::thread::Builder::new().name("engine".into()).stack_size(STACK_BYTES);
            thread.spawn(move || work(&shared, cores))?;
        }
        Ok(pool)
    }

    /// Runs `work` on a pool thread, or is busy when too much already waits. Dropping the
    /// future sets the job's [`Stop`]; its thread stays taken until it really returns.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        work: impl FnOnce(&StopFlag) -> T + Send + 'static,
    ) -> Result<T> {
        let (sender, result) = oneshot::channel();
        let wanted = StopOnDrop(StopFlag::default());
        {
            let mut queues = lock(&self.shared.0);
            let queue = &mut queues.waiting[priority as usize];
            queue.retain(|job| !job.stop.is_set());
            if queue.len() >= ENGINE_QUEUE {
                return Err(Error::Busy);
            }
            let work = Box::new(move |stop: &StopFlag| drop(sender.send(work(stop))));
            queue.push_back(Job { stop: wanted.0.clone(), work });
        }
        self.shared.1.notify_one();
        result.await.map_err(|_| Error::internal("an engine job panicked"))
    }

    /// Running or waiting.
    pub(crate) fn jobs(&self) -> usize {
        let queues = lock(&self.shared.0);
        queues.running + queues.waiting.iter().map(VecDeque::len).sum::<usize>()
    }
}

impl Drop for EnginePool {
    fn drop(&mut self) {
        lock(&self.shared.0).closed = true;
        self.shared.1.notify_all();
    }
}

fn work((mutex, wake): &(Mutex<Queues>, Condvar), cores: usize) {
    let mut queues = lock(mutex);
    while !queues.closed {
        let may_review = queues.running < cores;
        let [play, review] = &mut queues.waiting;
        let Some(job) = play.pop_front().or_else(|| review.pop_front_if(|_| may_review)) else {
            queues = wake.wait(queues).unwrap_or_else(|poison| poison.into_inner());
            continue;
        };
        queues.running += 1;
        drop(queues);
        if !job.stop.is_set() {
            let _ = catch_unwind(AssertUnwindSafe(|| (job.work)(&job.stop)));
        }
        queues = lock(mutex);
        queues.running -= 1;
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    /// Takes a thread until its future is dropped.
    async fn occupy(pool: &EnginePool, priority: Priority) -> impl Future {
        let (started, has_started) = oneshot::channel();
        let mut job = Box::pin(pool.run(priority, |stop| {
            started.send(()).unwrap();
            while !stop.is_set() {
                std::thread::yield_now();
            }
        }));
        assert!((&mut job).now_or_never().is_none());
        has_started.await.unwrap();
        job
    }

    #[tokio::test]
    async fn play_passes_reviews_and_a_dropped_job_frees_its_thread() {
        let pool = EnginePool::new(1).unwrap();
        let long_review = occupy(&pool, Priority::Review).await;
        let mut next_review = Box::pin(pool.run(Priority::Review, |_| "review"));
        assert!((&mut next_review).now_or_never().is_none());
        assert_eq!(pool.run(Priority::Play, |_| "move").await.unwrap(), "move");
        assert!((&mut next_review).now_or_never().is_none());
        drop(long_review);
        assert_eq!(next_review.await.unwrap(), "review");
    }

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_a_panic_costs_no_thread() {
        let pool = EnginePool::new(1).unwrap();
        for _ in 0..3 {
            assert!(pool.run(Priority::Play, |_| panic!("on purpose")).await.is_err());
        }
        let _long_review = occupy(&pool, Priority::Review).await;
        let mut waiting: Vec<_> =
            (0..=ENGINE_QUEUE).map(|_| Box::pin(pool.run(Priority::Review, |_| ()))).collect();
        let answered: Vec<_> = waiting.iter_mut().filter_map(|job| job.now_or_never()).collect();
        assert!(matches!(answered[..], [Err(_)]));
    }
}
