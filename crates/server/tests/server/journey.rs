//! The journey: its welcome, its captains and its tests, for one player among several.

use anneau_testkit::on_both_databases;

use crate::*;

on_both_databases!(a_captain_gives_greater_odds_until_he_is_beaten);

async fn next(client: &Client, profile: &str) -> Value {
    client.get(&format!("{profile}/journey/next")).await.ok()
}

async fn act(client: &Client, profile: &str, action: &str) -> Value {
    client.post(&format!("{profile}/journey/{action}"), json!({})).await.ok()
}

async fn sibling(host: &Client) -> String {
    let made = host.post("/api/profiles", json!({"name": "Tom"})).await.ok();
    format!("/api/profiles/{}", made["id"].as_str().unwrap())
}

/// Follows the hints of the Shire's mini-game to its end.
async fn win_the_shire(client: &Client, profile: &str) {
    let (path, mut steps) = (format!("{profile}/journey/challenges/shire/steps"), Vec::new());
    let guidance = json!({"hints": 1, "slips": 0});
    loop {
        let request = json!({"steps": steps, "hint": true, "guidance": guidance});
        let mut view = client.post(&path, request).await.ok();
        if !view["stars"].is_null() {
            return;
        }
        steps.push(view["hint"]["step"].take());
    }
}

#[tokio::test]
async fn only_a_player_who_has_done_nothing_is_welcomed() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let (first, second) = (current_profile(&host).await, sibling(&host).await);
    assert_eq!(next(&host, &first).await["welcome"], true);

    let game = host.new_game(json!({})).await;
    host.post(&format!("{game}/moves"), json!({"version": 0, "move": "e2e4"})).await.ok();
    assert_eq!(next(&host, &first).await["welcome"], false);
    assert_eq!(next(&host, &second).await["welcome"], true);

    let started = act(&host, &second, "start").await;
    assert_eq!([&started["welcome"], &started["stop"]["kind"]], [&json!(false), &json!("scene")]);
}

#[tokio::test]
async fn a_scene_counts_as_told_only_in_its_turn_and_the_classic_set_has_none() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let (profile, other) = (current_profile(&host).await, sibling(&host).await);
    assert_eq!(act(&host, &profile, "scenes/old-forest").await["welcome"], true);
    assert_eq!(act(&host, &profile, "scenes/shire").await["stop"]["id"], "rook");

    assert_eq!(next(&host, &other).await["stop"]["kind"], "scene");
    let classic = json!({"settings": {"set": "classic"}});
    host.send_json("PATCH", &other, classic).await.unwrap().ok();
    assert_eq!(next(&host, &other).await["stop"]["id"], "rook");
}

async fn a_captain_gives_greater_odds_until_he_is_beaten(scratch: Scratch) {
    let Site { host, .. } = Site::start(&scratch, Config::default()).await;
    let profile = current_profile(&host).await;
    let challenge = async || host.get(&format!("{profile}/journey/challenges/moria")).await.ok();
    let play = async || {
        let game = act(&host, &profile, "challenges/moria/game").await;
        game["id"].as_str().unwrap().to_owned()
    };
    assert_eq!(challenge().await["without"], json!([]));
    let unplayed = format!("/api/games/{}", play().await);
    command(&host, &unplayed, json!({"type": "resign"})).await.ok();
    assert_eq!(challenge().await["without"], json!([]), "a game with no move is no setback");
    let lost = play().await;
    host.play(&format!("/api/games/{lost}"), 0, "e4").await.ok();
    assert_eq!(play().await, lost, "an unfinished game is taken up again");
    command(&host, &format!("/api/games/{lost}"), json!({"type": "resign"})).await.ok();
    let lost = format!("/api/games/{lost}");
    assert_eq!(host.get(&lost).await.ok()["challenge"], "moria");
    command(&host, &lost, json!({"type": "rematch"})).await.refused(422, "challenge-rules");
    host.delete(&lost).await;
    assert_eq!(host.get(&lost).await.status, 404);

    let eased = challenge().await;
    assert_eq!([&eased["won"], &eased["eased"]], [false, true]);
    assert_eq!(eased["without"], json!(["bronze-rook"]));
    let second = format!("/api/games/{}", play().await);
    assert!(host.get(&second).await.ok()["fen"].as_str().unwrap().starts_with("1nbqkbnr/"));
    assert_eq!(challenge().await["without"], json!(["bronze-rook"]));

    command(&host, &second, json!({"type": "swap"})).await.refused(422, "challenge-rules");
}

#[tokio::test]
async fn a_keepsake_is_one_players_and_travels_in_her_file() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let (profile, other) = (current_profile(&host).await, sibling(&host).await);
    let has_won = async |client: &Client, profile: &str| {
        client.get(&format!("{profile}/journey")).await.ok()["roads"][0]["lands"][0]["won"] == true
    };
    win_the_shire(&host, &profile).await;
    assert!(has_won(&host, &profile).await && !has_won(&host, &other).await);

    let file = host.get(&format!("{profile}/export")).await.ok();
    let (_scratch, elsewhere) = Site::at_home().await;
    let imported = elsewhere.host.post("/api/profiles/import", file).await.ok();
    let profile = format!("/api/profiles/{}", imported["id"].as_str().unwrap());
    assert!(has_won(&elsewhere.host, &profile).await);
}

#[tokio::test]
async fn a_test_names_no_theme_and_marks_each_question_once() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let profile = current_profile(&host).await;
    let test = format!("{profile}/journey/tests/first");
    host.post(&format!("{test}/1"), json!({})).await.refused(409, "exam-no-question");
    assert_eq!(act(&host, &profile, "tests/first").await["question"], 1);
    assert_eq!(host.post(&format!("{test}/1"), json!({})).await.ok()["hint"], Value::Null);
    host.post(&format!("{test}/2"), json!({})).await.refused(409, "exam-no-question");

    for number in [1, 1, 2] {
        act(&host, &profile, &format!("tests/first/{number}/pass")).await;
    }
    assert_eq!(act(&host, &profile, "tests/first").await["marks"], json!([false, false]));
    for number in 3..=15 {
        act(&host, &profile, &format!("tests/first/{number}/pass")).await;
    }
    let result = host.get(&test).await.ok();
    assert_eq!([&result["outcome"], &result["question"]], [&json!("not-yet"), &Value::Null]);
    assert_eq!(result["revise"].as_array().unwrap().len(), 3);
    let diploma = host.get(&format!("{profile}/journey/diplomas/first")).await.ok();
    assert_eq!(diploma["passedAt"], Value::Null);
}

#[tokio::test]
async fn a_stranger_and_a_place_off_the_map_are_refused() {
    let (_scratch, site) = Site::at_home().await;
    let journey = format!("{}/journey", current_profile(&site.host).await);
    let guest = site.guest().await;
    for action in ["start", "scenes/shire", "challenges/moria/game", "tests/first"] {
        guest.post(&format!("{journey}/{action}"), json!({})).await.refused(404, "no-such-profile");
    }
    for action in ["scenes/narnia", "later/narnia", "challenges/first/game", "tests/shire"] {
        let answer = site.host.post(&format!("{journey}/{action}"), json!({})).await;
        answer.refused(404, "journey-unknown");
    }
    for action in ["challenges/shire/game", "challenges/moria/steps"] {
        let answer = site.host.post(&format!("{journey}/{action}"), json!({})).await;
        answer.refused(409, "journey-not-a-game");
    }
}
