//! What the listeners, the guard and the server's own routes share.

use std::net::{IpAddr, SocketAddr};
use std::ops::Deref;
use std::sync::{Arc, Mutex, OnceLock};

use anneau_app::{App, lock};
use axum::Router;
use axum::extract::FromRef;
use tokio::sync::{Semaphore, watch};

use crate::config::Config;
use crate::metrics::Metrics;
use crate::native::NativeHost;
use crate::rate::Rates;

#[derive(Clone)]
pub(crate) struct Site(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) app: App,
    pub(crate) host: Arc<NativeHost>,
    pub(crate) config: Config,
    pub(crate) bound: SocketAddr,
    pub(crate) router: OnceLock<Router>,
    /// This machine's addresses that guests can use. Dropping a sender closes that listener.
    pub(crate) lan: Mutex<Vec<(IpAddr, watch::Sender<bool>)>>,
    pub(crate) rates: Rates,
    pub(crate) metrics: Metrics,
    /// Cookies ignore ports, so the name is this database's own.
    pub(crate) cookie_name: String,
    /// One permit for each HTTP connection and each WebSocket.
    pub(crate) connections: Arc<Semaphore>,
    pub(crate) stopping: watch::Sender<bool>,
}

impl Deref for Site {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl FromRef<Site> for App {
    fn from_ref(site: &Site) -> App {
        site.app.clone()
    }
}

impl Site {
    /// Whether a `Host` header's name is ours. Any other could be DNS rebinding.
    pub(crate) fn answers_to(&self, name: &str) -> bool {
        let is = |ours: &str| ours.eq_ignore_ascii_case(name);
        let is_our_address = |ip: IpAddr| {
            ip.is_loopback()
                || ip == self.bound.ip()
                || lock(&self.lan).iter().any(|(address, _)| *address == ip)
        };
        is("localhost")
            || name.trim_matches(['[', ']']).parse().is_ok_and(is_our_address)
            || self.config.public_url.iter().any(|url| is(&url.host))
            || self.config.allowed_hosts.iter().any(|host| is(host))
    }
}
