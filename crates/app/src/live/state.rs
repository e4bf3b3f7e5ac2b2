//! What the games in play share.

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use anneau_store::{Store, Uptime};
use tokio::sync::watch;

use super::peers::Peers;
use super::room::Rooms;
use crate::host::Host;

/// Whose clocks and computers a running application looks after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Duty {
    /// Those of every game in the database.
    #[default]
    AllGames,
    /// Only those of the game that it shows, as a terminal does beside a server or without one.
    WatchedGame,
}

#[derive(Clone)]
pub(crate) struct Live(pub(super) Arc<Shared>);

pub(crate) struct Shared {
    pub(super) host: Arc<dyn Host>,
    pub(super) store: Store,
    pub(super) uptime: Uptime,
    pub(super) peers: Peers,
    pub(super) duty: Duty,
    pub(super) hurried: bool,
    pub(crate) rooms: Rooms,
    pub(crate) moves: AtomicU64,
    pub(crate) games_created: AtomicU64,
    pub(crate) stopping: watch::Sender<bool>,
}

impl Deref for Live {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Live {
    pub(crate) async fn stopped(&self) {
        let _ = self.stopping.subscribe().wait_for(|stopping| *stopping).await;
    }

    /// Drives a future until it ends or the application stops.
    pub(crate) fn until_stopped<F: Future + Send + 'static>(&self, future: F) {
        let live = self.clone();
        self.host.detach(async move {
            tokio::select! {
                _ = future => {}
                () = live.stopped() => {}
            }
        });
    }
}
