//! A world whose time passes only when a test says so.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anneau_store::{Store, System, World};
use anneau_testkit::Scratch;

#[derive(Default)]
pub(crate) struct TestWorld(AtomicU64);

impl TestWorld {
    pub(crate) async fn open(scratch: &Scratch) -> (Store, Arc<TestWorld>) {
        let world = Arc::new(TestWorld::default());
        (crate::open(scratch).await.with_world(world.clone()), world)
    }

    pub(crate) fn pass(&self, millis: u64) {
        self.0.fetch_add(millis, Ordering::Relaxed);
    }
}

impl World for TestWorld {
    fn date(&self) -> i64 {
        1_798_162_200_000 + self.elapsed() as i64
    }

    fn elapsed(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    fn random(&self, bytes: &mut [u8]) {
        System.random(bytes);
    }
}
