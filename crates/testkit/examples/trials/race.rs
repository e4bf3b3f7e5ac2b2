//! Two conflicting moves at once: on one SQLite server, then on two PostgreSQL servers.

use anneau_testkit::{Process, Scratch};
use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::{Finding, Options, postgres};

pub(crate) async fn run(options: &Options) -> Finding {
    let (races, sqlite, postgres) = (options.sized(1000), Scratch::sqlite(), postgres().await);
    let alone = options.serve(&sqlite, &[]).await;
    let on_one = first_wins(races, [&alone, &alone]).await;
    let pair = tokio::join!(options.serve(&postgres, &[]), options.serve(&postgres, &[]));
    let on_two = first_wins(races, [&pair.0, &pair.1]).await;
    let text = format!(
        "exactly one won, {races} times on one server (the first sent: {on_one}) and {races} times \
         across two (the first sent: {on_two})"
    );
    Finding { met: true, text }
}

/// Twenty races run at a time, so that commits hold several games each.
async fn first_wins(races: usize, servers: [&Process; 2]) -> usize {
    let outcomes = stream::iter(0..races).map(|_| race(servers)).buffer_unordered(20);
    outcomes.filter(|&first_won| async move { first_won }).count().await
}

async fn race(servers: [&Process; 2]) -> bool {
    let [one, other] = servers.map(Process::host);
    let game = one.new_game(json!({})).await;
    // Both connections are now open, and both servers hold the game.
    other.get(&game).await.ok();
    let (e4, d4) = tokio::join!(one.play(&game, 0, "e2e4"), other.play(&game, 0, "d2d4"));
    let first_won = e4.status == 200;
    let (winner, loser, kept) = if first_won { (e4, d4, "e2e4") } else { (d4, e4, "d2d4") };
    loser.refused(409, "stale-version");
    for state in [winner, one.get(&game).await, other.get(&game).await] {
        assert_eq!(state.ok()["moves"], json!([kept]));
    }
    first_won
}
