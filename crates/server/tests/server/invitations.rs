use anneau_testkit::on_both_databases;
use futures_util::future::join_all;

use crate::*;

on_both_databases!(of_many_guests_one_sits_down_and_the_others_watch);

async fn invite(host: &Client, game: &str) -> Answer {
    host.post(&format!("{game}/invitation"), json!({"side": "bronze"})).await
}

async fn look(client: &Client, invitation: &str) -> Answer {
    client.post("/api/invitations/look", json!({"invitation": invitation})).await
}

fn secret(invitation: &Value) -> &str {
    let link = invitation["links"][0]["link"].as_str().unwrap();
    link.strip_prefix(PUBLIC).unwrap().strip_prefix("/#/join/").unwrap()
}

async fn of_many_guests_one_sits_down_and_the_others_watch(scratch: Scratch) {
    let site = Site::start(&scratch, behind_a_proxy()).await;
    let game = site.host.new_game(json!({})).await;
    let invitation = invite(&site.host, &game).await.ok();
    assert!(!game.contains(secret(&invitation)));
    let preview = look(&site.anyone, secret(&invitation)).await.ok();
    assert_eq!(
        (&preview["players"]["bronze"]["vacant"], &preview["you"]),
        (&json!(true), &json!([]))
    );

    let guests = join_all((0..4).map(|_| site.guest())).await;
    let request = json!({"invitation": secret(&invitation), "name": " Tom "});
    let accept =
        async |guest: &Client| guest.post("/api/invitations/accept", request.clone()).await;
    let answers = join_all(guests.iter().map(accept)).await;
    site.host.play(&game, 0, "e4").await.ok();
    assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 1);
    for (guest, answer) in guests.iter().zip(answers) {
        if answer.status == 200 {
            assert_eq!(answer.json()["players"]["bronze"]["name"], "Tom");
            assert_eq!(accept(guest).await.ok()["you"], json!(["bronze"]));
        } else {
            answer.refused(409, "seat-taken");
            assert_eq!(look(guest, secret(&invitation)).await.ok()["moves"], json!(["e2e4"]));
            guest.play(&game, 1, "e5").await.refused(403, "no-seat");
        }
    }
    invite(&site.host, &game).await.refused(409, "seat-taken");
}

#[tokio::test]
async fn a_code_is_read_as_a_child_types_it_until_it_expires() {
    let (scratch, site) = Site::shared().await;
    let invitation = invite(&site.host, &site.host.new_game(json!({})).await).await.ok();
    let code = invitation["code"].as_str().unwrap().to_lowercase();
    look(&site.anyone, &format!(" {} - {} ", &code[..3], &code[3..])).await.ok();
    scratch.execute("UPDATE invitations SET code_expires_at = 0").await;
    look(&site.anyone, &code).await.refused(404, "no-such-code");
    look(&site.anyone, secret(&invitation)).await.ok();
}

#[tokio::test]
async fn guessing_codes_is_rationed_and_links_still_work() {
    let (_scratch, site) = Site::shared().await;
    let invitation = invite(&site.host, &site.host.new_game(json!({})).await).await.ok();
    let code = invitation["code"].as_str().unwrap();
    let guesser = site.anyone.with("x-forwarded-for", "192.0.2.1");
    for _ in 0..30 {
        look(&guesser, code).await.ok();
    }
    let mut guesses = 0;
    while look(&guesser, "AAAAAA").await.status == 404 {
        guesses += 1;
        assert!(guesses < 40);
    }
    assert!(guesses >= 20);
    look(&guesser, secret(&invitation)).await.ok();
    look(&site.anyone, code).await.ok();
}

#[tokio::test]
async fn a_withdrawn_invitation_gives_the_seat_back() {
    let (_scratch, site) = Site::shared().await;
    let game = site.host.new_game(json!({"bronze": {"name": "Papa"}})).await;
    let invitation = invite(&site.host, &game).await.ok();
    let state = site.host.delete(&format!("{game}/invitation")).await.ok();
    assert_eq!(state["you"], json!(["silver", "bronze"]));
    assert_eq!(state["players"]["bronze"]["name"], "Papa");
    look(&site.anyone, secret(&invitation)).await.refused(404, "no-such-invitation");
}

#[tokio::test]
async fn a_cancelled_invitation_leaves_no_empty_game_in_the_list() {
    let (_scratch, site) = Site::shared().await;
    let game = site.host.new_game(json!({})).await;
    invite(&site.host, &game).await.ok();
    site.host.delete(&format!("{game}/invitation")).await.ok();
    assert_eq!(site.host.get("/api/games?begun=true").await.ok()["games"], json!([]));
}

#[tokio::test]
async fn an_invitation_is_listed_only_once_it_is_taken_up() {
    let (_scratch, site) = Site::shared().await;
    let start = async || {
        let started = site.host.post("/api/games/start", json!({})).await.ok();
        started["id"].as_str().unwrap().to_owned()
    };
    let listed = async || {
        let list = site.host.get("/api/games?begun=true").await.ok();
        list["games"].as_array().unwrap().iter().map(|game| game["id"].clone()).collect::<Vec<_>>()
    };
    let real = start().await;
    site.host.play(&format!("/api/games/{real}"), 0, "e4").await.ok();
    let waiting = start().await;
    let invitation = invite(&site.host, &format!("/api/games/{waiting}")).await.ok();
    assert_eq!(listed().await, [json!(real)]);
    assert_eq!(site.host.post("/api/today", json!({})).await.ok()["game"]["id"], real);

    start().await;
    let request = json!({"invitation": secret(&invitation)});
    site.guest().await.post("/api/invitations/accept", request).await.ok();
    let games = listed().await;
    assert!(games.len() == 2 && games.contains(&json!(waiting)), "{games:?}");
}

#[tokio::test]
async fn nobody_is_invited_while_sharing_is_off() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let game = host.new_game(json!({})).await;
    invite(&host, &game).await.refused(409, "sharing-off");
    assert_eq!(host.get(&game).await.ok()["shared"], false);
    assert_eq!(host.get("/api/sharing").await.ok()["addresses"], json!([]));
}

#[tokio::test]
async fn a_take_back_a_draw_and_a_rematch_each_need_both_players() {
    let (_scratch, site) = Site::shared().await;
    let (game, guest) = site.shared_game(json!({})).await;
    site.host.play(&game, 0, "e4").await.ok();
    guest.play(&game, 1, "e5").await.ok();
    site.host.play(&game, 2, "Nf3").await.ok();
    let steps = [
        ("take-back", "take-back", "moves"),
        ("offer-draw", "draw", "status"),
        ("rematch", "rematch", "rematch"),
    ];
    for (offer, kind, changes) in steps {
        let before = guest.get(&game).await.ok()[changes].take();
        let offered = command(&site.host, &game, json!({"type": offer})).await.ok();
        assert_eq!(offered["offer"], json!({"kind": kind, "by": "silver"}));
        assert_eq!(offered[changes], before);
        let yes = json!({"type": "accept", "kind": kind});
        command(&site.host, &game, yes.clone()).await.refused(409, "no-such-offer");
        assert_ne!(command(&guest, &game, yes).await.ok()[changes], before);
    }
    let next = format!("/api/games/{}", guest.get(&game).await.ok()["rematch"].as_str().unwrap());
    assert_eq!(guest.play(&next, 0, "d4").await.ok()["you"], json!(["silver"]));
}

#[tokio::test]
async fn a_link_given_to_watch_does_not_reach_a_seat_freed_later() {
    let (_scratch, site) = Site::shared().await;
    let game = site.host.new_game(json!({})).await;
    let to_watch = site.host.post(&format!("{game}/invitation"), json!({})).await.ok();
    look(&site.anyone, secret(&to_watch)).await.ok();
    invite(&site.host, &game).await.ok();
    assert_eq!(look(&site.anyone, secret(&to_watch)).await.status, 404);
}
