//! Accepting connections: on the bound address, and on the home network while sharing.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use anneau_app::lock;
use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;

use crate::rate::Client;
use crate::site::Site;

/// Also how long an idle connection is kept.
const HEADER_TIMEOUT: Duration = Duration::from_secs(30);
const LARGEST_HEAD: usize = 64 << 10;

/// Listens with a queue long enough for a whole school that reconnects at once.
pub(crate) fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// Serves until `stop` is set or dropped. Its connections then finish their request, and close.
pub(crate) async fn accept(
    site: Site,
    router: Router,
    listener: TcpListener,
    mut stop: watch::Receiver<bool>,
) {
    let for_connections = stop.clone();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = stop.wait_for(|stop| *stop) => return,
        };
        match accepted {
            Ok((stream, peer)) => {
                tokio::spawn(serve(
                    site.clone(),
                    router.clone(),
                    stream,
                    peer,
                    for_connections.clone(),
                ));
            }
            Err(error) => {
                tracing::warn!(%error, "a connection was not accepted");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn serve(
    site: Site,
    router: Router,
    stream: TcpStream,
    peer: SocketAddr,
    mut stop: watch::Receiver<bool>,
) {
    let Ok(_permit) = site.connections.clone().try_acquire_owned() else { return };
    // Behind a proxy every connection is the proxy's own.
    let counted = site.app.sharing.is_on() && !site.config.trust_proxy;
    let admitted = counted.then(|| site.rates.admit(Client::at(peer.ip())));
    if matches!(admitted, Some(None)) {
        return;
    }
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        _ = stop.wait_for(|stop| *stop) => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}

impl Site {
    /// Opens and closes listeners to match the host's choice and the networks of the moment: a
    /// laptop changes Wi-Fi, a router hands out another address.
    pub(crate) fn follow_networks(&self) {
        let bound = self.bound;
        let on_request =
            self.config.lan || self.config.public_url.is_none() && self.app.sharing.is_chosen();
        let wanted = match bound.ip() {
            _ if *self.stopping.borrow() => Vec::new(),
            ip if ip.is_unspecified() => interface_addresses(),
            ip if !ip.is_loopback() => vec![ip],
            _ if on_request => home_addresses(interface_addresses()),
            _ => Vec::new(),
        };
        let mut open = lock(&self.lan);
        open.retain(|(address, _)| wanted.contains(address));
        for &address in &wanted {
            if open.iter().any(|(known, _)| *known == address) {
                continue;
            }
            let (sender, stop) = watch::channel(false);
            if let Some(router) = self.router.get().filter(|_| bound.ip().is_loopback()) {
                match bind(SocketAddr::new(address, bound.port())) {
                    Ok(listener) => {
                        drop(tokio::spawn(accept(self.clone(), router.clone(), listener, stop)))
                    }
                    Err(error) => {
                        tracing::warn!(%address, %error, "cannot share on this address");
                        continue;
                    }
                }
            }
            open.push((address, sender));
        }
        open.sort_by_key(|(address, _)| wanted.iter().position(|found| found == address));
        let public = self.config.public_url.iter().map(|url| url.origin.clone());
        let at = |&(ip, _): &_| format!("http://{}", SocketAddr::new(ip, bound.port()));
        self.app.sharing.set_addresses(public.chain(open.iter().map(at)).collect());
    }
}

/// IPv4 only, as a child may have to type it. Windows also lists adapters that are down.
fn interface_addresses() -> Vec<IpAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|found| {
        found.is_oper_up() && found.ip().is_ipv4() && !found.is_loopback() && !found.is_link_local()
    });
    interfaces.sort_by_key(|found| is_virtual(&found.name));
    interfaces.iter().map(if_addrs::Interface::ip).collect()
}

/// A bridge of containers or a tunnel, which a guest is unlikely to reach.
fn is_virtual(interface: &str) -> bool {
    const PREFIXES: [&str; 14] = [
        "docker",
        "br-",
        "bridge",
        "veth",
        "virbr",
        "vmnet",
        "vmware",
        "vbox",
        "virtualbox",
        "tun",
        "utun",
        "tailscale",
        "wg",
        "zerotier",
    ];
    let name = interface.to_lowercase();
    PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// A machine that is on a private network is not also opened to the internet.
fn home_addresses(mut addresses: Vec<IpAddr>) -> Vec<IpAddr> {
    let is_private = |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if ip.is_private());
    if addresses.iter().any(is_private) {
        addresses.retain(is_private);
    }
    addresses
}

#[cfg(test)]
mod tests {
    use super::is_virtual;

    #[test]
    fn virtual_adapters_are_known_by_their_windows_names_too() {
        for name in [
            "docker0",
            "VMware Network Adapter VMnet8",
            "vEthernet (WSL)",
            "VirtualBox Host-Only Network",
        ] {
            assert!(is_virtual(name), "{name}");
        }
        for name in ["Wi-Fi", "Ethernet 2", "wlan0", "en0"] {
            assert!(!is_virtual(name), "{name}");
        }
    }
}
