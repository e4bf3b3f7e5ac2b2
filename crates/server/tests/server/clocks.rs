use anneau_testkit::{eventually, on_both_databases};

use crate::*;

on_both_databases!(a_shared_flag_falls_with_nobody_connected);

const HOUR: u32 = 3_600_000;

async fn a_shared_flag_falls_with_nobody_connected(scratch: Scratch) {
    let site = Site::start(&scratch, behind_a_proxy()).await;
    let (game, _) = site.shared_game(with_clocks(1000)).await;
    site.host.play(&game, 0, "e4").await.ok();
    // The list only reads the database, so it cannot be what ends the game.
    let listed = async || site.host.get("/api/games").await.ok()["games"][0].take();
    eventually("the flag falls", async || listed().await["status"] == "out-of-time").await;
    assert_eq!(listed().await["winner"], "silver");
}

#[tokio::test]
async fn clocks_run_again_after_a_restart() {
    let (scratch, site) = Site::shared().await;
    let (game, _) = site.shared_game(with_clocks(HOUR)).await;
    site.host.play(&game, 0, "e4").await.ok();
    site.server.shut_down().await;
    let host = Site::start(&scratch, behind_a_proxy()).await.host;
    let left = async || host.get(&game).await.ok()["clocks"]["bronze"].as_u64().unwrap();
    let at_first = left().await;
    eventually("the clock runs again", async || left().await < at_first).await;
}

#[tokio::test]
async fn a_one_device_game_runs_only_while_a_page_shows_it() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let game = host.new_game(with_clocks(HOUR)).await;
    host.play(&game, 0, "e4").await.ok();
    let is_away = async || host.get(&game).await.ok()["clocks"]["paused"] == "away";
    eventually("it pauses with no page", is_away).await;
    let mut page = host.open(&game).await.unwrap();
    page.state_where(|state| state["clocks"]["running"] == "bronze").await;
    drop(page);
    eventually("it pauses again", is_away).await;
}
