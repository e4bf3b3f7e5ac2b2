//! Work on several threads, with results delivered in the order of the input.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// How far, for each thread, work may run ahead of delivery. This bounds the memory.
const AHEAD: usize = 4;

struct Outbox<T, D, E> {
    waiting: BTreeMap<usize, T>,
    next: usize,
    deliver: D,
    failure: Option<E>,
}

/// Maps `inputs` through one worker a thread, and stops at the first failure of `deliver`.
///
/// There is no dispatching thread: each worker fetches its own input, which is then in its own
/// cache, and whichever finishes the oldest one delivers.
pub(crate) fn map<I: Iterator + Send, T: Send, E: Send, W: FnMut(I::Item) -> T>(
    inputs: I,
    threads: usize,
    new_worker: impl Fn() -> W + Sync,
    deliver: impl FnMut(T) -> Result<(), E> + Send,
) -> Result<(), E> {
    let inputs = Mutex::new(inputs.fuse().enumerate());
    let outbox = Mutex::new(Outbox { waiting: BTreeMap::new(), next: 0, deliver, failure: None });
    let delivered = Condvar::new();
    let run = || {
        let mut work = new_worker();
        loop {
            let Some((index, input)) = lock(&inputs).next() else { return };
            let output = work(input);
            let mut held = lock(&outbox);
            held.waiting.insert(index, output);
            let outbox = &mut *held;
            while outbox.failure.is_none()
                && let Some(output) = outbox.waiting.remove(&outbox.next)
            {
                outbox.failure = (outbox.deliver)(output).err();
                outbox.next += 1;
            }
            delivered.notify_all();
            let held = delivered.wait_while(held, |outbox| {
                outbox.failure.is_none() && index >= outbox.next + AHEAD * threads
            });
            if held.is_err() || held.is_ok_and(|outbox| outbox.failure.is_some()) {
                return;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // Where no more threads can start, the others do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, run);
        }
        run();
    });
    lock(&outbox).failure.take().map_or(Ok(()), Err)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::map;

    #[test]
    fn results_keep_their_order_however_long_each_takes() {
        let mut seen = Vec::new();
        let uneven = |n: usize| {
            (0..n % 7).for_each(|_| std::thread::yield_now());
            n * 2
        };
        let keep = |n| {
            seen.push(n);
            Ok::<(), ()>(())
        };
        assert_eq!(map(0..200, 4, || uneven, keep), Ok(()));
        assert_eq!(seen, (0..200).map(|n| n * 2).collect::<Vec<_>>());
    }

    #[test]
    fn a_failure_stops_an_endless_input() {
        let deliver = |n| if n < 50 { Ok(()) } else { Err(n) };
        assert_eq!(map(0.., 3, || |n: u64| n, deliver), Err(50));
    }
}
