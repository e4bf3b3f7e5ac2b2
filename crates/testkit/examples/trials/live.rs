//! 2,000 shared games with clocks, both seats connected, a move every two seconds in each.

use std::fs;
use std::net::Ipv4Addr;
use std::time::Duration;

use anneau_testkit::{Client, PATIENCE, Process, Scratch};
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use crate::script::{random_moves, version_in};
use crate::{Finding, Options, percentile};

const PERIOD: Duration = Duration::from_secs(2);
/// As on a public server: every device has a cookie and an address, and rate limits apply.
const FLAGS: [&str; 5] =
    ["--public-url", "https://chess.example.org", "--trust-proxy", "--creators", "anyone"];

/// The version that a page shows, and since when.
type Shown = watch::Receiver<(usize, Instant)>;

struct Table {
    game: String,
    moves: Vec<String>,
    /// The player who moves first here, then the other.
    players: [(Client, Shown); 2],
}

pub(crate) async fn run(options: &Options, scratch: Scratch) -> Finding {
    let (games, server) = (options.sized(2000), options.serve(&scratch, &FLAGS).await);
    let plies = options.seconds / PERIOD.as_secs() as usize;
    let usual = |number: usize| 2 * (number % 40);
    let begun =
        |number| options.plies.map_or(usual(number), |all| all.saturating_sub(plies) / 2 * 2);
    let tables =
        stream::iter(0..games).map(|number| sit_down(&server, number, begun(number), plies));
    let tables: Vec<_> = tables.buffered(50).collect().await;

    let (start, busy_before) = (Instant::now() + PERIOD / 4, processor_seconds(&server));
    let mut random = fastrand::Rng::with_seed(1);
    let playing = tables
        .into_iter()
        .map(|table| tokio::spawn(play(table, start + PERIOD.mul_f64(random.f64()))));
    let finished: Vec<_> = join_all(playing).await.into_iter().map(Result::unwrap).collect();
    let cores = (processor_seconds(&server) - busy_before) / start.elapsed().as_secs_f64();
    let mut delays: Vec<_> = finished.iter().flat_map(|(delays, _)| delays).copied().collect();
    let [median, p99, longest] = [0.5, 0.99, 1.0].map(|share| percentile(&mut delays, share));
    let megabytes = peak_megabytes(&server);
    let text = format!(
        "{games} games, {} moves; opponent told in {median:.1} ms (median), {p99:.1} ms (p99), \
         {longest:.1} ms (longest); server at most {megabytes:.0} MB, {cores:.2} cores",
        delays.len()
    );
    Finding { met: p99 < 50.0 && megabytes < 300.0, text }
}

/// The game begins some way in, so that snapshots have their usual sizes.
async fn sit_down(server: &Process, number: usize, begun: usize, plies: usize) -> Table {
    let device = async |seat: usize| {
        let address = Ipv4Addr::from_bits(0xc612_0000 + (2 * number + seat) as u32);
        server.anyone().with("x-forwarded-for", &address.to_string()).sign_in(json!({})).await
    };
    let (silver, bronze) = (device(0).await, device(1).await);
    let mut opening = random_moves(number, begun + plies);
    let moves = opening.split_off(begun);
    let player = json!({"name": "Éowyn", "clock": {"initialMs": 3_600_000, "incrementMs": 2000}});
    let game = silver.new_game(json!({"moves": opening, "silver": player, "bronze": player})).await;
    silver.seat(&game, &bronze).await;
    let pages = (open_page(&silver, &game).await, open_page(&bronze, &game).await);
    Table { game, moves, players: [(silver, pages.0), (bronze, pages.1)] }
}

async fn open_page(client: &Client, game: &str) -> Shown {
    let mut socket = client.open(game).await.unwrap();
    let (show, shown) = watch::channel((0, Instant::now()));
    tokio::spawn(async move {
        while let Some(message) = socket.text().await {
            if let Some(version) = version_in(&message).filter(|&new| new > show.borrow().0) {
                show.send_replace((version, Instant::now()));
            }
        }
    });
    shown
}

/// Each delay counts from when the move was due, so a slow answer cannot hide those behind it.
/// The table comes back, so that no connection closes while other games are being timed.
async fn play(mut table: Table, mut due: Instant) -> (Vec<Duration>, Table) {
    let mut delays = Vec::new();
    for (version, text) in table.moves.iter().enumerate() {
        sleep_until(due).await;
        let [(mover, _), (_, opponents_page)] = &mut table.players;
        let answer = mover.play(&table.game, version, text).await;
        assert_eq!(answer.status, 200, "{}", answer.body);
        let told = timeout(PATIENCE, opponents_page.wait_for(|shown| shown.0 > version));
        delays.push(told.await.unwrap().unwrap().1 - due);
        table.players.reverse();
        due += PERIOD;
    }
    (delays, table)
}

fn peak_megabytes(server: &Process) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap();
    let kibibytes = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// User and system time, which Linux gives in hundredths of a second.
fn processor_seconds(server: &Process) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", server.id())).unwrap();
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
