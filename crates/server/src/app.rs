//! What every route and background task shares.

use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard};

use anneau_store::{Store, Uptime};
use tokio::sync::{Semaphore, watch};

use crate::config::Config;
use crate::files::OpenFiles;
use crate::live::{Peers, Rooms};
use crate::metrics::Metrics;
use crate::pool::EnginePool;
use crate::rate::Rates;
use crate::sharing::Sharing;

#[derive(Clone)]
pub struct App(pub Arc<Shared>);

pub struct Shared {
    pub config: Config,
    pub store: Store,
    pub uptime: Uptime,
    pub rooms: Rooms,
    pub peers: Peers,
    pub pool: EnginePool,
    pub files: OpenFiles,
    pub sharing: Sharing,
    pub rates: Rates,
    pub metrics: Metrics,
    /// Cookies ignore ports, so the name is this database's own.
    pub cookie_name: String,
    /// One permit for each HTTP connection and each WebSocket.
    pub connections: Arc<Semaphore>,
    pub imports: Semaphore,
    pub stopping: watch::Sender<bool>,
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl App {
    /// Completes once the server has begun to shut down.
    pub async fn stopped(&self) {
        let _ = self.stopping.subscribe().wait_for(|stopping| *stopping).await;
    }
}

/// No lock here guards an invariant that a panic could break halfway.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(|poison| poison.into_inner())
}
