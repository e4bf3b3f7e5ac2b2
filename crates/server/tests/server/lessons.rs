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

    assert_eq!(ask(json!({})).await["hint"], Value::Null);
    let idea = ask(json!({"hint": true})).await;
    assert_eq!([&idea["hint"]["step"], &idea["helped"]], [&Value::Null, &json!(false)]);
    let more = json!({"hint": true, "guidance": idea["guidance"]});
    let unsaved = json!({"hint": true, "guidance": idea["guidance"], "replay": true});
    assert_eq!(ask(unsaved).await["hint"], Value::Null);
    assert_eq!(ask(more).await["hint"]["step"], "e2e7");
    assert_eq!(ask(json!({})).await["helped"], true);
    assert_eq!(ask(json!({"steps": ["e2e7"]})).await["stars"], 2);
    assert_eq!(ask(replay).await["stars"], 2);
    assert_eq!(host.get(&lesson).await.ok()["stars"][0], 2);
    assert_eq!(ask(json!({"steps": ["e2e7"]})).await["stars"], 3);
}

#[tokio::test]
async fn a_second_mistake_brings_the_idea_and_a_finished_lesson_its_grade() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let profile = current_profile(&host).await;
    let lesson = format!("{profile}/lessons/strongest");
    let mut guidance = json!({"hints": 0, "slips": 0});
    for (step, is_stuck) in [("d1d7", false), ("d1d2", true), ("d1h5", false)] {
        let request = json!({"steps": [step], "guidance": guidance});
        let mut view = host.post(&format!("{lesson}/5"), request).await.ok();
        assert_eq!((&view["stuck"], view["hint"].is_object()), (&json!(is_stuck), is_stuck));
        assert_eq!(view["hint"]["step"], Value::Null);
        guidance = view["guidance"].take();
    }
    let row = format!("{profile}/progress/lesson/rook");
    for (stars, grade) in
        [([3, 3, 3, 3, 3, 0], 0), ([3, 3, 3, 2, 2, 2], 3), ([3, 3, 2, 2, 2, 2], 2)]
    {
        host.send_json("PUT", &row, json!({"stars": stars})).await.unwrap().ok();
        assert_eq!(host.get(&format!("{profile}/lessons/rook")).await.ok()["grade"], grade);
    }
}

#[tokio::test]
async fn a_class_at_one_address_is_never_refused_a_step_but_a_flood_is() {
    let (_scratch, site) = Site::on_sqlite(behind_a_proxy()).await;
    let room = site.anyone.with("x-forwarded-for", "192.0.2.1");
    // A refused step is counted too, and costs no search.
    let paths = ["lessons/rook/1", "journey/challenges/shire/steps", "journey/tests/first/1"]
        .map(|path| format!("/api/profiles/nobody/{path}"));
    for pupil in 0..30 {
        let pupil = room.with("authorization", &format!("Bearer {pupil}"));
        for path in paths.iter().cycle().take(30) {
            assert_eq!(pupil.post(path, json!({})).await.status, 401);
        }
    }
    for (address, path) in (2..).zip(paths.iter().map(|it| &**it).chain(["/api/rulebook/none"])) {
        let greedy = site.anyone.with("x-forwarded-for", &format!("192.0.2.{address}"));
        let mut sent = 0;
        while greedy.post(path, json!({})).await.status != 429 {
            sent += 1;
            assert!(sent < 1000, "{path}");
        }
    }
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

#[tokio::test]
async fn a_mini_games_shown_answer_counts_for_her_alone() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let hers = current_profile(&host).await;
    let tom = host.post("/api/profiles", json!({"name": "Tom"})).await.ok()["id"].take();
    let ask = async |profile: &str, request| {
        host.post(&format!("{profile}/journey/challenges/shire/steps"), request).await.ok()
    };
    let idea = ask(&hers, json!({"hint": true})).await;
    assert_eq!(ask(&hers, json!({})).await["helped"], false);
    ask(&hers, json!({"hint": true, "guidance": idea["guidance"]})).await;
    assert_eq!(ask(&hers, json!({})).await["helped"], true);
    let his = format!("/api/profiles/{}", tom.as_str().unwrap());
    assert_eq!(ask(&his, json!({})).await["helped"], false);
}
