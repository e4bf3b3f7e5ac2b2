//! Players who go on through outages as pages do: they reconnect, and send their move again.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anneau_testkit::{Client, PATIENCE, Process, eventually};
use serde_json::json;
use tokio::sync::watch;
use tokio::task::{JoinHandle, JoinSet};
use tokio::time::{sleep, timeout};

use crate::script::{random_moves, version_in};

const PLIES: usize = 60;
const RETRY: Duration = Duration::from_millis(20);

/// A game's path, and its acknowledged moves.
type Played = (String, Vec<String>);

struct Shared {
    host: Client,
    servers: Mutex<Vec<SocketAddr>>,
    stopping: AtomicBool,
    /// Acknowledged at each table.
    moves: Vec<AtomicUsize>,
    sent_again: AtomicUsize,
}

pub(crate) struct Fleet {
    shared: Arc<Shared>,
    tables: Vec<JoinHandle<Vec<Played>>>,
}

impl Fleet {
    pub(crate) fn start(tables: usize, servers: &[&Process]) -> Fleet {
        let shared = Arc::new(Shared {
            host: servers[0].host(),
            servers: Mutex::default(),
            stopping: false.into(),
            moves: (0..tables).map(|_| 0.into()).collect(),
            sent_again: 0.into(),
        });
        let tables = (0..tables).map(|table| tokio::spawn(shared.clone().keep_playing(table)));
        let fleet = Fleet { tables: tables.collect(), shared };
        fleet.send_to(servers);
        fleet
    }

    /// Does what a load balancer would. Silver uses the first server, and bronze the last.
    pub(crate) fn send_to(&self, servers: &[&Process]) {
        *self.shared.servers.lock().unwrap() =
            servers.iter().map(|server| server.address).collect();
    }

    /// Waits until every table has made this many more moves.
    pub(crate) async fn advance(&self, moves: usize) {
        for (count, before) in self.shared.moves.iter().zip(self.counts()) {
            eventually("a game goes on", async || count.load(Relaxed) >= before + moves).await;
        }
    }

    fn counts(&self) -> Vec<usize> {
        self.shared.moves.iter().map(|count| count.load(Relaxed)).collect()
    }

    /// Lets each move in flight end, and gives the check to run on a fresh server.
    pub(crate) async fn stop(self) -> Ledger {
        self.shared.stopping.store(true, Relaxed);
        let mut games = Vec::new();
        for table in self.tables {
            games.extend(table.await.unwrap());
        }
        Ledger { games, sent_again: self.shared.sent_again.load(Relaxed) }
    }
}

pub(crate) struct Ledger {
    games: Vec<Played>,
    sent_again: usize,
}

impl Ledger {
    /// Every game must hold exactly its acknowledged moves.
    pub(crate) async fn check(&self, server: &Process) -> String {
        let reader = server.anyone();
        for (game, moves) in &self.games {
            let state = reader.get(game).await.ok();
            assert_eq!((&state["moves"], &state["version"]), (&json!(moves), &json!(moves.len())));
        }
        let moves: usize = self.games.iter().map(|(_, moves)| moves.len()).sum();
        let (games, again) = (self.games.len(), self.sent_again);
        format!(
            "{moves} moves acknowledged in {games} games, {again} sent again; none lost or doubled"
        )
    }
}

impl Shared {
    async fn server(&self, seat: usize) -> Client {
        loop {
            let address = self.servers.lock().unwrap().iter().cycle().nth(seat).copied();
            match address {
                Some(address) => return self.host.at(address),
                None => sleep(RETRY).await,
            }
        }
    }

    async fn keep_playing(self: Arc<Self>, table: usize) -> Vec<Played> {
        let mut games = Vec::new();
        while !self.stopping.load(Relaxed) {
            match self.server(0).await.send_json("POST", "/api/games", json!({})).await {
                Ok(answer) if answer.status != 503 => {
                    let game = format!("/api/games/{}", answer.ok()["id"].as_str().unwrap());
                    let script = random_moves(table + 1000 * games.len(), PLIES);
                    games.push((game.clone(), self.play(table, &game, script).await));
                }
                _ => sleep(RETRY).await,
            }
        }
        games
    }

    /// Nobody moves before their own page shows the opponent's move.
    async fn play(self: &Arc<Self>, table: usize, game: &str, script: Vec<String>) -> Vec<String> {
        let mut listeners = JoinSet::new();
        let mut pages = [0, 1].map(|seat| {
            let (show, shown) = watch::channel(0);
            listeners.spawn(self.clone().listen(seat, game.to_owned(), show));
            shown
        });
        let mut acknowledged = Vec::new();
        for (version, text) in script.into_iter().enumerate() {
            if self.stopping.load(Relaxed) {
                break;
            }
            self.insist(version, game, &text).await;
            acknowledged.push(text);
            self.moves[table].fetch_add(1, Relaxed);
            let told = pages[1 - version % 2].wait_for(|&shown| shown > version);
            timeout(PATIENCE, told).await.expect("the opponent is told").unwrap();
        }
        acknowledged
    }

    /// Had an acknowledged move been lost, the next one would be refused here.
    async fn insist(&self, version: usize, game: &str, text: &str) {
        for attempt in 0.. {
            match self.server(version % 2).await.try_move(game, version, text).await {
                Ok(answer) if answer.status != 503 => {
                    assert_eq!(answer.ok()["version"], version + 1);
                    self.sent_again.fetch_add((attempt > 0).into(), Relaxed);
                    return;
                }
                _ => sleep(RETRY).await,
            }
        }
    }

    async fn listen(self: Arc<Self>, seat: usize, game: String, show: watch::Sender<usize>) {
        loop {
            if let Ok(mut socket) = self.server(seat).await.open(&game).await {
                while let Some(message) = socket.text().await {
                    version_in(&message).map(|version| show.send_replace(version));
                }
            }
            sleep(RETRY).await;
        }
    }
}
