//! Servers that share a PostgreSQL database.

use anneau_testkit::eventually;

use crate::*;

async fn two_sites() -> Option<(Scratch, Site, Site)> {
    let scratch = Scratch::postgres().await?;
    let start = || Site::start(&scratch, behind_a_proxy());
    let (one, other) = tokio::join!(start(), start());
    Some((scratch, one, other))
}

#[tokio::test]
async fn players_on_different_servers_see_each_other_and_outlive_one() {
    let Some((_scratch, one, other)) = two_sites().await else { return };
    let (game, guest) = one.shared_game(json!({})).await;
    let guest = guest.at(other.address);
    let mut hosts = one.host.open(&game).await.unwrap();
    let mut guests = guest.open(&game).await.unwrap();
    let host_is_there = |state: &Value| state["players"]["silver"]["present"] == true;
    guests.state_where(host_is_there).await;
    one.host.play(&game, 0, "e4").await.ok();
    guests.state_where(|state| state["version"] == 1).await;
    guest.play(&game, 1, "e5").await.ok();
    hosts.state_where(|state| state["version"] == 2).await;

    drop(hosts);
    guests.state_where(|state| !host_is_there(state)).await;
    one.server.shut_down().await;
    one.host.at(other.address).play(&game, 2, "Nf3").await.ok();
    guests.state_where(|state| state["sans"] == json!(["e4", "e5", "Nf3"])).await;
}

#[tokio::test]
async fn two_servers_let_exactly_one_of_two_moves_win() {
    let Some((_scratch, one, other)) = two_sites().await else { return };
    for _ in 0..10 {
        let game = one.host.new_game(json!({})).await;
        other.host.get(&game).await.ok();
        let (e4, d4) = tokio::join!(one.host.play(&game, 0, "e4"), other.host.play(&game, 0, "d4"));
        let (winner, loser) = if e4.status == 200 { (e4, d4) } else { (d4, e4) };
        loser.refused(409, "stale-version");
        for site in [&one, &other] {
            assert_eq!(site.host.get(&game).await.ok()["moves"], winner.ok()["moves"]);
        }
    }
}

#[tokio::test]
async fn play_goes_on_after_every_connection_to_the_database_is_cut() {
    let Some((scratch, one, other)) = two_sites().await else { return };
    let (game, guest) = one.shared_game(json!({})).await;
    let mut page = guest.at(other.address).open(&game).await.unwrap();
    let cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
               WHERE datname = current_database() AND pid <> pg_backend_pid()";
    scratch.execute(cut).await;
    eventually("the move is taken", async || one.host.play(&game, 0, "e4").await.status == 200)
        .await;
    page.state_where(|state| state["moves"] == json!(["e2e4"])).await;
}
