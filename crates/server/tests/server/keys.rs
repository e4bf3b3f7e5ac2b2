//! Keys: how long each lasts, where it is kept, and what a device brings when it gets one.

use anneau_app::opener_address;
use anneau_testkit::on_both_databases;

use crate::*;

on_both_databases!(
    a_printed_key_ends_with_its_run_unless_it_was_used,
    the_openers_key_works_once,
    a_guest_who_opens_the_hosts_address_brings_her_player_and_games,
);

fn key_of(address: String) -> String {
    address.split_once("#key=").unwrap().1.into()
}

async fn a_printed_key_ends_with_its_run_unless_it_was_used(scratch: Scratch) {
    let site = Site::start(&scratch, Config::default()).await;
    let print = async || key_of(host_address(&site.store, "").await.unwrap());
    let (used, unused) = (print().await, print().await);
    let for_the_opener = key_of(opener_address(&site.store, "").await.unwrap());
    site.anyone.bearing(&used).get("/api/profiles").await.ok();
    site.server.shut_down().await;
    let next = Site::start(&scratch, Config::default()).await.anyone;
    next.bearing(&used).get("/api/profiles").await.ok();
    for key in [unused, for_the_opener] {
        next.post("/api/session", json!({"key": key})).await.refused(401, "bad-key");
    }
}

#[tokio::test]
async fn of_several_servers_each_takes_the_printed_key_of_one_that_runs() {
    let Some(scratch) = Scratch::postgres().await else { return };
    let first = Site::start(&scratch, Config::default()).await;
    let print = async || key_of(host_address(&first.store, "").await.unwrap());
    let (early, late) = (print().await, print().await);
    let second = Site::start(&scratch, Config::default()).await.anyone;
    second.bearing(&early).get("/api/profiles").await.ok();
    first.server.shut_down().await;
    second.bearing(&late).get("/api/profiles").await.refused(401, "no-key");
}

async fn the_openers_key_works_once(scratch: Scratch) {
    let site = Site::start(&scratch, Config::default()).await;
    // The browser may be new, or be the host's already.
    for browser in [&site.anyone, &site.host] {
        let key = key_of(opener_address(&site.store, "").await.unwrap());
        site.anyone.bearing(&key).get("/api/profiles").await.refused(401, "no-key");
        assert_eq!(browser.post("/api/session", json!({"key": key})).await.ok()["host"], true);
        site.anyone.post("/api/session", json!({"key": key})).await.refused(401, "bad-key");
    }
}

async fn a_guest_who_opens_the_hosts_address_brings_her_player_and_games(scratch: Scratch) {
    let site = Site::start(&scratch, Config::default()).await;
    let guest = site.guest().await;
    for device in [&site.host, &guest] {
        let profile = current_profile(device).await;
        device.send_json("PATCH", &profile, json!({"name": "Léa"})).await.unwrap().ok();
    }
    let game = guest.new_game(json!({})).await;
    guest.play(&game, 0, "e4").await.ok();
    let key = key_of(host_address(&site.store, "").await.unwrap());
    let joined = guest.sign_in(json!({"key": key})).await;

    let session = joined.post("/api/session", json!({})).await.ok();
    assert_eq!((&session["host"], &session["profile"]["name"]), (&json!(true), &json!("Léa 2")));
    let hers = format!("/api/games?profile={}", session["profile"]["id"].as_str().unwrap());
    for list in ["/api/games", &hers] {
        assert_eq!(site.host.get(list).await.ok()["games"].as_array().unwrap().len(), 1);
    }
    assert_eq!(site.host.play(&game, 1, "e5").await.ok()["sans"], json!(["e4", "e5"]));
    guest.get("/api/profiles").await.refused(401, "no-key");
}

#[tokio::test]
async fn one_guests_link_takes_no_player_of_another() {
    let (_scratch, site) = Site::shared().await;
    let (sender, (_, receiver)) = (site.guest().await, site.shared_game(json!({})).await);
    let answer = sender.post("/api/session", json!({})).await;
    let cookie = answer.header("set-cookie").split(['=', ';']).nth(1).unwrap();
    receiver.sign_in(json!({"key": cookie})).await;
    assert_eq!(sender.get("/api/games").await.ok()["games"], json!([]));
}

#[tokio::test]
async fn with_sharing_off_a_request_with_no_key_reaches_no_list_and_no_metrics() {
    let (_scratch, site) = Site::at_home().await;
    site.anyone.new_game(json!({"silver": {"name": "Visit example.org"}})).await;
    assert_eq!(site.host.get("/api/games").await.ok()["games"], json!([]));
    site.anyone.get("/metrics").await.refused(401, "no-key");
    site.guest().await.get("/metrics").await.refused(403, "host-only");
}

#[tokio::test]
async fn thirty_pupils_at_one_address_open_the_puzzles_and_all_get_a_review() {
    let (_scratch, site) = Site::shared().await;
    let greedy = site.guest().await;
    let too_long = json!({"moves": vec!["e2e4"; 1001]});
    while greedy.post("/api/review", too_long.clone()).await.status != 429 {}
    for _ in 0..30 {
        let pupil = site.guest().await;
        pupil.post(&format!("{}/mistakes", current_profile(&pupil).await), json!({})).await.ok();
        pupil.post("/api/review", json!({"moves": []})).await.ok();
    }
}
