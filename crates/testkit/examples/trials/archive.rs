//! Start-up and the home page, with 100 stored games and with 100,000.

use std::time::{Duration, Instant};

use anneau_testkit::Scratch;
use futures_util::future::join_all;
use serde_json::json;

use crate::script::random_moves;
use crate::{Finding, Options, percentile};

const PLAYED: usize = 100;
const PLIES: usize = 40;
const ROUNDS: usize = 31;
/// What the home page asks of the database, after its session.
const LISTS: [&str; 2] = ["/api/games?state=playing&limit=1", "/api/games?state=over&limit=3"];

pub(crate) async fn run(options: &Options) -> Finding {
    let copies = options.sized(100_000 / PLAYED);
    let archives = [archive(options, 1).await, archive(options, copies).await];
    let mut times: [[Vec<Duration>; 2]; 2] = Default::default();
    for _ in 0..ROUNDS {
        for (scratch, [starts, homes]) in archives.iter().zip(&mut times) {
            let (start, home) = visit(options, scratch).await;
            starts.push(start);
            homes.push(home);
        }
    }
    let [[start, home], [big_start, big_home]] =
        times.map(|both| both.map(|mut times| percentile(&mut times, 0.5)));
    let megabytes = std::fs::metadata(&archives[1].place).unwrap().len() / 1_000_000;
    let text = format!(
        "start-up {start:.1} ms with {PLAYED} games, {big_start:.1} ms with {} ({megabytes} MB); \
         home page {home:.1} ms, then {big_home:.1} ms",
        PLAYED * copies
    );
    let as_quick = |small: f64, big: f64| big < 1.25 * small + 1.0;
    Finding { met: as_quick(start, big_start) && as_quick(home, big_home), text }
}

/// Plays a hundred games, nine in ten of them to an end, and multiplies their rows.
async fn archive(options: &Options, copies: usize) -> Scratch {
    let scratch = Scratch::sqlite();
    let server = options.serve(&scratch, &[]).await;
    let play = async |number: usize| {
        let host = server.host();
        let game = host.new_game(json!({})).await;
        for (version, text) in random_moves(number, PLIES).iter().enumerate() {
            host.play(&game, version, text).await.ok();
        }
        if !number.is_multiple_of(10) {
            let resignation = json!({"version": PLIES, "type": "resign"});
            host.post(&format!("{game}/commands"), resignation).await.ok();
        }
    };
    join_all((0..PLAYED).map(play)).await;
    server.terminate().await;
    let copy = |table: &str, id: &str, rest: &str| {
        format!(
            "WITH RECURSIVE copy (n) AS (VALUES (0) UNION ALL SELECT n + 1 FROM copy WHERE n + 1 < {copies})
             INSERT INTO {table} SELECT printf('%06d%s', n, substr({id}, 7)), {rest}
             FROM copy CROSS JOIN {table} WHERE n > 0;"
        )
    };
    let statements = [
        copy("games", "id", "seq, created_at - n, played_at - n, summary, NULL, 0, 0"),
        copy("events", "game", "seq, body"),
        copy("listings", "game", "owner, household, finished, rank - n"),
        copy("appearances", "game", "profile"),
    ];
    scratch.execute(&statements.concat()).await;
    scratch
}

/// From launch to the first healthy answer, and then the home page's requests.
async fn visit(options: &Options, scratch: &Scratch) -> (Duration, Duration) {
    let launched = Instant::now();
    let server = options.serve(scratch, &[]).await;
    let host = server.host();
    host.get("/healthz").await.ok();
    let ready = Instant::now();
    host.post("/api/session", json!({})).await.ok();
    for list in LISTS {
        assert!(host.get(list).await.ok()["games"][0].is_object());
    }
    let times = (ready - launched, ready.elapsed());
    server.terminate().await;
    times
}
