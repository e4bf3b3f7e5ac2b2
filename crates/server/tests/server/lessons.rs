//! The journey's results, and the rulebook's boards.

use anneau_testkit::on_both_databases;

use crate::*;

on_both_databases!(the_best_stars_and_the_standing_slips_are_kept);

async fn the_best_stars_and_the_standing_slips_are_kept(scratch: Scratch) {
    let Site { host, server, .. } = Site::start(&scratch, Config::default()).await;
    let lesson = format!("{}/lessons/strongest", current_profile(&host).await);
    for (number, step, helped, stars) in [
        (5, "d1d7", false, None),
        (5, "d1d2", true, None),
        (5, "d1h5", true, Some(2)),
        (1, "d4d5", false, None),
        (1, "d4a4", false, Some(2)),
        (1, "d4a4", false, Some(3)),
        (1, "d4a4", true, Some(2)),
    ] {
        let request = json!({"steps": [step], "helped": helped});
        let view = host.post(&format!("{lesson}/{number}"), request).await.ok();
        assert_eq!(view["stars"], json!(stars), "{number} {step}");
    }
    server.shut_down().await;

    let kept = Site::start(&scratch, Config::default()).await.host.get(&lesson).await.ok();
    assert_eq!([&kept["stars"], &kept["slips"]], [&json!([3, 0, 0, 0, 2, 0]), &json!(2)]);
}

#[tokio::test]
async fn a_shown_answer_counts_until_the_exercise_is_solved() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let lesson = format!("{}/lessons/rook", current_profile(&host).await);
    let ask = async |request| host.post(&format!("{lesson}/1"), request).await.ok();
    let replay = json!({"steps": ["e2e7"], "replay": true});
    assert_eq!(ask(replay.clone()).await["stars"], 0);
    assert_eq!(host.get(&lesson).await.ok()["stars"][0], 0);

    ask(json!({"helped": true})).await;
    assert_eq!(ask(json!({})).await["helped"], true);
    assert_eq!(ask(json!({"steps": ["e2e7"]})).await["stars"], 2);
    assert_eq!(ask(replay).await["stars"], 2);
    assert_eq!(host.get(&lesson).await.ok()["stars"][0], 2);
    assert_eq!(ask(json!({"steps": ["e2e7"]})).await["stars"], 3);
}

#[tokio::test]
async fn steps_that_are_not_an_exercises_own_earn_nothing() {
    let (_scratch, site) = Site::at_home().await;
    let (host, guest) = (&site.host, site.guest().await);
    let lessons = format!("{}/lessons", current_profile(host).await);
    let rook = format!("{lessons}/rook/1");
    for path in ["rook/0", "rook/7", "mordor/1"] {
        host.post(&format!("{lessons}/{path}"), json!({})).await.refused(404, "no-such-lesson");
    }
    let wandering = ["e2e1", "e1e2"].repeat(30);
    for steps in [&["yes"][..], &["e2f3", "e2e7"], &["e2e7", "e7e2"], &wandering] {
        host.post(&rook, json!({"steps": steps})).await.refused(422, "bad-step");
    }
    guest.get(&lessons).await.refused(404, "no-such-profile");
    guest.post(&rook, json!({"steps": ["e2e7"]})).await.refused(404, "no-such-profile");
    assert_eq!(host.get(&format!("{lessons}/rook")).await.ok()["stars"], json!([0, 0, 0, 0, 0, 0]));
}

#[tokio::test]
async fn a_rules_board_lists_its_moves_with_their_effects() {
    let (_scratch, Site { anyone, .. }) = Site::at_home().await;
    let effects = async |rule: &str, uci: &str| {
        let board = anyone.post(&format!("/api/rulebook/{rule}"), json!({"moves": []})).await.ok();
        board["legal"].as_array().unwrap().iter().find(|mv| mv["uci"] == uci).unwrap().clone()
    };
    assert_eq!(effects("R15", "e1c1").await["rook"], json!({"from": "a1", "to": "d1"}));
    assert_eq!(effects("R14", "e5d6").await["capture"]["square"], "d5");
    assert_eq!(effects("R7", "e7e8r").await, json!({"uci": "e7e8r"}));

    let mated = anyone.post("/api/rulebook/R18", json!({"moves": ["d1d8"]})).await.ok();
    assert_eq!([&mated["verdict"], &mated["legal"]], [&json!("solved"), &json!([])]);
    anyone.post("/api/rulebook/R18", json!({"moves": ["Rd8"]})).await.refused(422, "bad-step");
    anyone.post("/api/rulebook/R19", json!({"moves": []})).await.refused(404, "not-found");
}
