//! Starting, stopping, and how it is going.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anneau_store::{Store, StoreError};
use tokio::sync::Semaphore;

use crate::app::{App, Options, Shared};
use crate::error::Result;
use crate::host::Host;
use crate::limits::GUEST_IMPORTS_AT_ONCE;
use crate::live::Live;
use crate::records::OpenFiles;
use crate::sharing::Sharing;

/// Since this start.
#[derive(Clone, Copy, Debug)]
pub struct Activity {
    pub moves: u64,
    pub games_created: u64,
    pub games_in_memory: usize,
}

impl App {
    /// Its chores run from now until [`App::stop`].
    pub async fn start(
        store: Store,
        host: Arc<dyn Host>,
        options: Options,
    ) -> Result<App, StoreError> {
        let store = store.with_world(host.clone());
        let sharing = Sharing::new(options.always_shared, options.creators);
        sharing.reload(&store).await?;
        let app = App(Arc::new(Shared {
            live: Live::start(store.clone(), host.clone(), options.duty, options.hurried).await?,
            files: OpenFiles::default(),
            imports: [1, GUEST_IMPORTS_AT_ONCE].map(|turns| Arc::new(Semaphore::new(turns))),
            sharing,
            host,
            store,
        }));
        let tidied = app.clone();
        app.live.repeat("tidy", Duration::from_secs(5), move |_| {
            let app = tidied.clone();
            async move {
                app.files.forget_idle(app.host.elapsed());
                app.sharing.reload(&app.store).await
            }
        });
        Ok(app)
    }

    /// Ends chores, searches and reviews. Requests are still answered.
    pub fn stop(&self) {
        self.live.stopping.send_replace(true);
    }

    /// Completes once [`App::stop`] was called.
    pub async fn stopped(&self) {
        self.live.stopped().await;
    }

    /// Stops, records the clocks' time and closes the database.
    pub async fn close(&self) {
        self.stop();
        let _ = self.live.keep_time().await;
        self.store.close().await;
    }

    /// Fails when a move could not be kept.
    pub async fn check_health(&self) -> Result<()> {
        Ok(self.store.ping().await?)
    }

    pub fn activity(&self) -> Activity {
        Activity {
            moves: self.live.moves.load(Ordering::Relaxed),
            games_created: self.live.games_created.load(Ordering::Relaxed),
            games_in_memory: self.live.rooms.len(),
        }
    }
}
