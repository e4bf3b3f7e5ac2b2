//! Gathers the moves of many games into one transaction, so that they share one wait for the disk.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use crate::driver::Driver;
use crate::error::StoreError;
use crate::game_writes::{Queued, commit};

/// A database that has vanished from the network never says so.
const LONGEST_COMMIT: Duration = Duration::from_secs(30);
const LARGEST_BATCH: usize = 512;

pub(super) fn start(driver: Arc<dyn Driver>) -> mpsc::Sender<Queued> {
    let (sender, mut queue) = mpsc::channel(8 * LARGEST_BATCH);
    tokio::spawn(async move {
        let mut batch: Vec<Queued> = Vec::new();
        while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
            let (writes, mut waiting): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
            let committed = tokio::time::timeout(LONGEST_COMMIT, commit(&*driver, &writes)).await;
            match committed.unwrap_or_else(|late| Err(StoreError::Unreachable(late.to_string()))) {
                Ok(written) => {
                    for (answer, written) in waiting.into_iter().zip(written) {
                        let _ = answer.send(Ok(written));
                    }
                }
                Err(error) => {
                    // Those queued behind would each wait as long, for the same answer.
                    while let Ok((_, answer)) = queue.try_recv() {
                        waiting.push(answer);
                    }
                    for answer in waiting {
                        let _ = answer.send(Err(error.clone()));
                    }
                }
            }
        }
    });
    sender
}
