//! A class's file, at the year's end and after it.

use anneau_testkit::{Client, Scratch, on_both_databases};
use serde_json::{Value, json};

use crate::club::{School, fool_s_mate, put, text};
use crate::{Site, behind_a_proxy};

on_both_databases!(
    a_year_s_work_comes_back_once_in_another_database,
    a_file_beside_its_class_adds_only_what_is_missing,
);

/// Bob has done the homework at his second try. In the cup's first round, on screens, Zoé has mated
/// Ana, and Dan and Bob have not begun. Gives the cup's path.
async fn a_year(site: &Site) -> (School, String) {
    let school = School::open(site, &["Ana", "Bob", "Zoé", "Dan"]).await;
    let School { teacher, class, pupils, ids, .. } = &school;
    let task = json!({"kind": "position", "fen": "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", "answers": ["a1a8"]});
    teacher.post(&format!("{class}/homework"), json!({"task": task, "due": "2999-01-01"})).await;
    let homework = text(&pupils[1].get("/api/homework").await.ok()[0]["id"]);
    for tried in ["g1h1", "a1a8"] {
        pupils[1]
            .post(&format!("/api/homework/{homework}/tries"), json!({"move": tried}))
            .await
            .ok();
    }
    let wish = json!({"name": "Cup", "players": ids, "system": "swiss", "onScreens": true});
    let cup = format!(
        "/api/tournaments/{}",
        text(&teacher.post("/api/tournaments", wish).await.ok()["id"])
    );
    let board = teacher.post(&format!("{cup}/rounds"), json!({})).await.ok()["boards"][0].take();
    fool_s_mate(&format!("/api/games/{}", text(&board["game"])), &pupils[0], &pupils[2]).await;
    (school, cup)
}

fn import_into(class: &str) -> String {
    class.replace("/api/classes/", "/api/profiles/import?class=")
}

/// Of the only homework: each pupil's name, how much she has done, and in how many tries.
async fn homework_of(teacher: &Client, class: &str) -> Vec<String> {
    let all = teacher.get(&format!("{class}/homework")).await.ok()["homework"].take();
    assert_eq!(all.as_array().unwrap().len(), 1);
    let row = |it: &Value| {
        format!("{} {} {}", text(&it["name"]), it["done"], it["tries"].as_array().unwrap().len())
    };
    all[0]["pupils"].as_array().unwrap().iter().map(row).collect()
}

/// The only tournament, and each of its players' name and points, in the order of their entry.
async fn cup_of(teacher: &Client, class: &str) -> (Value, Vec<String>) {
    let all = teacher.get(&format!("{class}/tournaments")).await.ok()["tournaments"].take();
    assert_eq!(all.as_array().unwrap().len(), 1);
    let cup = teacher.get(&format!("/api/tournaments/{}", text(&all[0]["id"]))).await.ok();
    let row = |player: &Value| {
        let standing =
            cup["standings"].as_array().unwrap().iter().find(|it| it["player"] == player["id"]);
        format!("{} {}", text(&player["name"]), standing.unwrap()["points"])
    };
    let rows = cup["players"].as_array().unwrap().iter().map(row).collect();
    (cup, rows)
}

async fn a_year_s_work_comes_back_once_in_another_database(scratch: Scratch) {
    let (_first, site) = Site::shared().await;
    let (School { teacher, class, ids, cards, .. }, cup) = a_year(&site).await;
    // Erasing Dan resigns his game.
    teacher.delete(&format!("/api/profiles/{}", ids[3])).await;
    let file = teacher.get(&format!("{class}/export")).await.ok();
    let before = teacher.get(&cup).await.ok();
    let secrets = [&before["id"], &before["rounds"][0]["boards"][0]["game"], &cards[0]["card"]];
    for secret in secrets.map(text).iter().chain(&ids).chain([&"\"Dan\"".into()]) {
        assert!(!file.to_string().contains(secret), "{secret}");
    }

    let site = Site::start(&scratch, behind_a_proxy()).await;
    let School { teacher, class, .. } = School::open(&site, &["Eve"]).await;
    for merged in [0, 3] {
        assert_eq!(teacher.post(&import_into(&class), file.clone()).await.ok()["merged"], merged);
        assert_eq!(
            homework_of(&teacher, &class).await,
            ["Eve 0 0", "Ana 0 0", "Bob 1 2", "Zoé 0 0"]
        );
        let (cup, points) = cup_of(&teacher, &class).await;
        assert_eq!(points, ["Ana 0.0", "Bob 1.0", "Zoé 1.0", " 0.0"]);
        let game = format!("/api/games/{}", text(&cup["rounds"][0]["boards"][0]["game"]));
        assert_eq!(teacher.get(&game).await.ok()["players"]["bronze"]["name"], "Zoé");
    }
    let other = School::open(&site, &["Zoé"]).await;
    other.teacher.post(&import_into(&class), file.clone()).await.refused(404, "no-such-class");
    other.pupils[0].post(&import_into(&class), file.clone()).await.refused(403, "adult-only");
    let guest = site.guest().await;
    guest.post("/api/profiles/import", file).await.ok();
    assert_eq!(guest.get("/api/homework").await.ok(), json!([]));
}

async fn a_file_beside_its_class_adds_only_what_is_missing(scratch: Scratch) {
    let site = Site::start(&scratch, behind_a_proxy()).await;
    let (School { teacher, class, ids, .. }, cup) = a_year(&site).await;
    let export = async |class: &str| teacher.get(&format!("{class}/export")).await.ok();
    let early = export(&class).await;
    put(&teacher, &format!("{cup}/rounds/1/boards/2"), json!({"result": "1/2-1/2"})).await.ok();
    let late = export(&class).await;
    let points = ["Ana 0.0", "Bob 0.5", "Zoé 1.0", "Dan 0.5"];

    let twin = teacher.post("/api/classes", json!({"name": "Twin"})).await.ok()["id"].take();
    let twin = format!("/api/classes/{}", text(&twin));
    for file in [&early, &late, &early] {
        teacher.post(&import_into(&twin), file.clone()).await.ok();
    }
    assert_eq!(cup_of(&teacher, &twin).await.1, points);

    // Bob was erased by mistake, and the file is an old one.
    teacher.delete(&format!("/api/profiles/{}", ids[1])).await;
    teacher.post(&import_into(&class), early).await.ok();
    assert_eq!(homework_of(&teacher, &class).await, ["Ana 0 0", "Zoé 0 0", "Dan 0 0", "Bob 1 2"]);
    teacher.post(&format!("{}&known=copy", import_into(&class)), late).await.ok();
    let (kept, kept_points) = cup_of(&teacher, &class).await;
    assert_eq!(kept_points, points);
    assert!(cup.ends_with(&text(&kept["id"])));
}

#[tokio::test]
async fn a_file_whose_tournament_or_homework_is_damaged_adds_nothing() {
    let (_scratch, site) = Site::shared().await;
    let School { teacher, class, .. } = a_year(&site).await.0;
    let file = teacher.get(&format!("{class}/export")).await.ok();
    for (place, damage) in [
        ("/tournaments/0/value/play/rounds/0/0/silver", json!(4)),
        ("/tournaments/0/value/play/players", json!(5)),
        ("/tournaments/0/mark", json!("short")),
        ("/homework/0/value/task/fen", json!("8/8")),
    ] {
        let mut file = file.clone();
        *file["club"].pointer_mut(place).unwrap() = damage;
        site.host.post("/api/profiles/import", file).await.refused(422, "broken-class-file");
    }
    assert_eq!(site.host.get("/api/profiles").await.ok().as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_file_doubles_no_waiting_board_and_brings_no_try_from_the_future() {
    let (_scratch, site) = Site::shared().await;
    let School { teacher, class, .. } = a_year(&site).await.0;
    let mut file = teacher.get(&format!("{class}/export")).await.ok();
    assert_eq!(file["games"].as_array().unwrap().len(), 1);
    file["club"]["tries"]["player-2"][0]["at"] = json!(i64::MAX);

    let twin = teacher.post("/api/classes", json!({"name": "Twin"})).await.ok()["id"].take();
    let twin = format!("/api/classes/{}", text(&twin));
    teacher.post(&import_into(&twin), file).await.ok();
    assert_eq!(homework_of(&teacher, &twin).await, ["Ana 0 0", "Bob 0 1", "Zoé 0 0", "Dan 0 0"]);
}
