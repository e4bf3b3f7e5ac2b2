//! Starting and stopping.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anneau_store::{Store, StoreError, random_id};
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};

use crate::app::{App, Shared};
use crate::config::Config;
use crate::live::{self, Peers};
use crate::pool::EnginePool;
use crate::sharing::Sharing;
use crate::{limits, listen, routes};

/// How long requests in progress get to finish.
const GRACE: Duration = Duration::from_secs(10);

/// A running server.
pub struct Server {
    app: App,
}

impl Server {
    pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
        listen::bind(address)
    }

    pub async fn start(
        store: Store,
        listener: TcpListener,
        config: Config,
    ) -> Result<Server, StoreError> {
        // Many systems start a program with room for 256 or 1,024 open files.
        let _ = rlimit::increase_nofile_limit(config.max_connections as u64 + 256);
        let instance = store.setting_or_insert("instance", &random_id()).await?;
        let (notes, heard) = store.hints().unzip();
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let app = App(Arc::new(Shared {
            uptime: store.uptime().await?,
            rooms: Default::default(),
            peers: Peers::new(notes),
            pool: EnginePool::new(cores)?,
            sharing: Sharing::new(&config, listener.local_addr()?),
            files: Default::default(),
            rates: Default::default(),
            metrics: Default::default(),
            cookie_name: format!("anneau-{instance:.8}"),
            connections: Arc::new(Semaphore::new(config.max_connections)),
            imports: Semaphore::new(limits::IMPORTS_AT_ONCE),
            stopping: watch::Sender::new(false),
            config,
            store,
        }));
        app.sharing.reload(&app.store).await?;
        let router = routes::router(app.clone());
        app.sharing.lan.serve_with(router.clone());
        app.follow_networks();
        live::start_chores(&app, heard);
        tokio::spawn(listen::accept(app.clone(), router, listener, app.stopping.subscribe()));
        tracing::info!(address = %app.sharing.bound, sharing = app.sharing.is_on(), "listening");
        Ok(Server { app })
    }

    /// Where this machine's own browser reaches it: `http://127.0.0.1:3018`.
    pub fn origin(&self) -> String {
        let mut address = self.app.sharing.bound;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        format!("http://{address}")
    }

    /// Where other devices reach it. Empty while sharing is off.
    pub fn guest_origins(&self) -> Vec<String> {
        self.app.guest_origins()
    }

    /// Stops accepting, lets requests finish, tells pages to reconnect, and closes the database.
    pub async fn shut_down(self) {
        let app = self.app;
        app.stopping.send_replace(true);
        app.follow_networks();
        let all = app.connections.acquire_many(app.config.max_connections as u32);
        if tokio::time::timeout(GRACE, all).await.is_err() {
            tracing::warn!("some connections were cut");
        }
        let close = async {
            let _ = app.uptime.beat().await;
            app.store.close().await;
        };
        let _ = tokio::time::timeout(GRACE, close).await;
        tracing::info!("stopped");
    }
}
