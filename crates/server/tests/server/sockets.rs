//! Staying in step.

use crate::*;

#[tokio::test]
async fn every_page_hears_each_move_and_who_is_there() {
    let (_scratch, site) = Site::shared().await;
    let (game, guest) = site.shared_game(json!({})).await;
    let guest_is_there = |state: &Value| state["players"]["bronze"]["present"] == true;
    let mut hosts = site.host.open(&game).await.unwrap();
    assert!(!guest_is_there(&hosts.state_where(|_| true).await));

    let mut tabs = vec![guest.open(&game).await.unwrap(), guest.open(&game).await.unwrap()];
    let mut watchers = site.anyone.open(&game).await.unwrap();
    hosts.state_where(|state| guest_is_there(state) && state["watchers"] == 1).await;
    site.host.play(&game, 0, "e4").await.ok();
    let moved = |state: &Value| state["moves"] == json!(["e2e4"]);
    for tab in &mut tabs {
        assert_eq!(tab.state_where(moved).await["you"], json!(["bronze"]));
    }
    assert_eq!(watchers.state_where(moved).await["you"], json!([]));

    tabs.pop();
    drop(watchers);
    assert!(guest_is_there(&hosts.state_where(|state| state["watchers"] == 0).await));
    tabs.pop();
    hosts.state_where(|state| !guest_is_there(state)).await;
}

#[tokio::test]
async fn a_page_is_told_of_a_deletion() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let game = host.new_game(json!({})).await;
    let mut page = host.open(&game).await.unwrap();
    page.state_where(|_| true).await;
    host.delete(&game).await.ok();
    assert_eq!(page.last_words().await, json!({"type": "deleted"}));
    assert_eq!(host.open(&game).await.err(), Some(Some(404)));
}

#[tokio::test]
async fn a_page_is_told_of_a_restart_and_finds_its_game_after_it() {
    let (scratch, site) = Site::shared().await;
    let (game, guest) = site.shared_game(json!({})).await;
    let mut page = guest.open(&game).await.unwrap();
    site.host.play(&game, 0, "e4").await.ok();
    tokio::join!(site.server.shut_down(), page.last_words());
    assert_eq!(page.close_code, Some(1012));
    let guest = guest.at(Site::start(&scratch, behind_a_proxy()).await.address);
    let state = guest.open(&game).await.unwrap().state_where(|_| true).await;
    assert_eq!((&state["moves"], &state["you"]), (&json!(["e2e4"]), &json!(["bronze"])));
}

#[tokio::test]
async fn a_full_game_turns_watchers_away_but_not_its_players() {
    let (_scratch, Site { host, anyone, .. }) = Site::at_home().await;
    let game = host.new_game(json!({"fen": "k7/8/8/8/8/8/P7/K7 w - - 0 1"})).await;
    let mut watchers = Vec::new();
    for _ in 0..200 {
        watchers.push(anyone.open(&game).await.unwrap());
    }
    watchers[199].state_where(|state| state["watchers"] == 200).await;
    let mut one_more = anyone.open(&game).await.unwrap();
    assert_eq!((one_more.last_words().await, one_more.close_code), (Value::Null, Some(1013)));
    let state = host.open(&game).await.unwrap().state_where(|_| true).await;
    assert_eq!(state["players"]["silver"]["present"], true);
}
