//! The real server, on loopback.

mod carrying;
mod clocks;
mod club;
mod coach;
mod contract;
mod files;
mod guards;
mod households;
mod invitations;
mod journey;
mod keys;
mod lessons;
mod operations;
mod opponents;
mod players;
mod released;
mod rights;
mod saved_class;
mod several_servers;
mod sockets;
mod study;

use std::net::SocketAddr;

use anneau_app::host_address;
use anneau_server::{Config, Server};
use anneau_store::{Database, Store};
use anneau_testkit::{Answer, Client, Scratch};
use serde_json::{Value, json};

const PUBLIC: &str = "https://chess.example.org";

struct Site {
    server: Server,
    store: Store,
    address: SocketAddr,
    /// With no credential.
    anyone: Client,
    /// A browser that opened the printed address.
    host: Client,
}

/// Sharing is on, and yet nothing listens beyond loopback.
fn behind_a_proxy() -> Config {
    Config { public_url: Some(PUBLIC.parse().unwrap()), trust_proxy: true, ..Config::default() }
}

impl Site {
    async fn start(scratch: &Scratch, config: Config) -> Site {
        let store = Store::open(&Database::new(&scratch.place)).await.unwrap();
        let listener = Server::bind(([127, 0, 0, 1], 0).into()).unwrap();
        let address = listener.local_addr().unwrap();
        let server = Server::start(store.clone(), listener, config).await.unwrap();
        let printed = host_address(&store, &server.origin()).await.unwrap();
        let anyone = Client::new(address);
        let host = anyone.sign_in(json!({"key": printed.split_once("#key=").unwrap().1})).await;
        Site { server, store, address, anyone, host }
    }

    /// On SQLite, with sharing off.
    async fn at_home() -> (Scratch, Site) {
        Site::on_sqlite(Config::default()).await
    }

    async fn shared() -> (Scratch, Site) {
        Site::on_sqlite(behind_a_proxy()).await
    }

    async fn on_sqlite(config: Config) -> (Scratch, Site) {
        let scratch = Scratch::sqlite();
        let site = Site::start(&scratch, config).await;
        (scratch, site)
    }

    async fn guest(&self) -> Client {
        self.anyone.sign_in(json!({})).await
    }

    /// The host has silver. Gives the game's path, and the guest who has bronze.
    async fn shared_game(&self, request: Value) -> (String, Client) {
        let (game, guest) = (self.host.new_game(request).await, self.guest().await);
        self.host.seat(&game, &guest).await;
        (game, guest)
    }
}

fn with_clocks(millis: u32) -> Value {
    let player = json!({"clock": {"initialMs": millis}});
    json!({"silver": player, "bronze": player})
}

/// Sends a command on the game as it stands.
async fn command(client: &Client, game: &str, mut request: Value) -> Answer {
    request["version"] = client.get(game).await.ok()["version"].take();
    client.post(&format!("{game}/commands"), request).await
}

/// The path of the profile in use on this device.
async fn current_profile(client: &Client) -> String {
    let session = client.post("/api/session", json!({})).await.ok();
    format!("/api/profiles/{}", session["profile"]["id"].as_str().unwrap())
}
