//! Starting and stopping.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anneau_app::{App, Options};
use anneau_store::{Store, StoreError, World};
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};

use crate::config::Config;
use crate::native::NativeHost;
use crate::site::{Shared, Site};
use crate::{listen, routes};

/// How often the networks of the moment are looked at.
const TIDY: Duration = Duration::from_secs(5);
/// How long requests in progress get to finish.
const GRACE: Duration = Duration::from_secs(10);

/// A running server.
pub struct Server {
    site: Site,
    store: Store,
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
        let (bound, host) =
            (listener.local_addr()?, Arc::new(NativeHost::new(config.engine.clone())?));
        let instance = store.setting_or_insert("instance", &host.new_id()).await?;
        store.end_runs().await?;
        let always_shared = config.lan || config.public_url.is_some() || !bound.ip().is_loopback();
        let options = Options { always_shared, creators: config.creators, ..Options::default() };
        let site = Site(Arc::new(Shared {
            app: App::start(store.clone(), host.clone(), options).await?,
            router: Default::default(),
            lan: Default::default(),
            rates: Default::default(),
            metrics: Default::default(),
            cookie_name: format!("anneau-{instance:.8}"),
            connections: Arc::new(Semaphore::new(config.max_connections)),
            stopping: watch::Sender::new(false),
            host,
            config,
            bound,
        }));
        let router = site.router.get_or_init(|| routes::router(&site)).clone();
        site.follow_networks();
        tokio::spawn(tidy(site.clone(), store.clone()));
        tokio::spawn(listen::accept(site.clone(), router, listener, site.stopping.subscribe()));
        tracing::info!(address = %bound, sharing = site.app.sharing.is_on(), "listening");
        Ok(Server { site, store })
    }

    /// Where this machine's own browser reaches it: `http://127.0.0.1:3018`.
    pub fn origin(&self) -> String {
        let mut address = self.site.bound;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        format!("http://{address}")
    }

    /// Where other devices reach it. Empty while sharing is off.
    pub fn guest_origins(&self) -> Vec<String> {
        self.site.app.sharing.addresses()
    }

    /// Stops accepting, lets requests finish, tells pages to reconnect, and closes the database.
    pub async fn shut_down(self) {
        let site = self.site;
        site.stopping.send_replace(true);
        site.app.stop();
        site.follow_networks();
        let all = site.connections.acquire_many(site.config.max_connections as u32);
        if tokio::time::timeout(GRACE, all).await.is_err() {
            tracing::warn!("some connections were cut");
        }
        let close = async {
            let _ = self.store.end_runs().await;
            site.app.close().await;
        };
        let _ = tokio::time::timeout(GRACE, close).await;
        tracing::info!("stopped");
    }
}

async fn tidy(site: Site, store: Store) {
    while tokio::time::timeout(TIDY, site.app.stopped()).await.is_err() {
        site.rates.forget_idle_clients();
        site.follow_networks();
        let _ = store.prolong_run().await;
    }
}
