//! The store as a browser runs it: no runtime, and a disk that is flushed after each commit.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anneau_store::{Disk, StoreError, System};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use crate::*;

/// SQLite writes to `anneau.db`, and only `durable.db` outlives a connection.
struct Copying {
    folder: Scratch,
    is_full: AtomicBool,
}

impl Disk for Copying {
    fn connect(&self) -> Result<rusqlite::Connection, StoreError> {
        let durable = std::fs::read(self.folder.file("durable.db")).unwrap_or_default();
        std::fs::write(&self.folder.place, durable)?;
        Ok(rusqlite::Connection::open(&self.folder.place)?)
    }

    fn flush(&self) -> BoxFuture<'_, Result<(), StoreError>> {
        Box::pin(async {
            if self.is_full.load(Ordering::Relaxed) {
                return Err(StoreError::Full);
            }
            Ok(std::fs::copy(&self.folder.place, self.folder.file("durable.db")).map(drop)?)
        })
    }
}

#[test]
fn a_move_that_the_disk_refuses_is_not_played() {
    let disk = Arc::new(Copying { folder: Scratch::sqlite(), is_full: false.into() });
    let open = async || Store::on_disk(disk.clone(), Arc::new(System)).await.unwrap();
    let test = async {
        let store = open().await;
        let mut stored = create(&store, at_home()).await;
        play(&store, &mut stored, "e4").await;
        disk.is_full.store(true, Ordering::Relaxed);
        let refused = store.submit(&mut stored, &TABLE, &moving(1, "e5"), 0).await;
        assert_eq!(refused.err(), Some(StoreError::Full));
        assert_eq!(stored_moves(&store, &stored.id).await, "e4");
        disk.is_full.store(false, Ordering::Relaxed);
        play(&store, &mut stored, "c5").await;
        store.close().await;
        assert_eq!(stored_moves(&open().await, &stored.id).await, "e4 c5");
    };
    test.now_or_never().expect("nothing waits for a runtime");
}
