//! Cards, classes and tournaments.

use anneau_server::Config;
use anneau_testkit::{Answer, Client, Scratch, on_both_databases};
use serde_json::{Value, json};

use crate::{Site, behind_a_proxy, command};

pub(crate) struct School {
    pub teacher: Client,
    /// Its path.
    pub class: String,
    pub ids: Vec<String>,
    pub cards: Vec<Value>,
    pub pupils: Vec<Client>,
}

impl School {
    pub(crate) async fn open(site: &Site, names: &[&str]) -> School {
        let named = site.host.post("/api/teachers", json!({"name": "Mme Roux"})).await.ok();
        let teacher = site.anyone.sign_in(json!({"card": named["card"]})).await;
        let made = teacher.post("/api/classes", json!({"name": "4B", "pupils": names})).await.ok();
        let (cards, mut pupils) = (made["pupils"].as_array().unwrap().clone(), Vec::new());
        for card in &cards {
            pupils.push(site.anyone.sign_in(json!({"card": card["card"], "device": "iPad"})).await);
        }
        let ids = cards.iter().map(|card| text(&card["id"])).collect();
        School { teacher, class: format!("/api/classes/{}", text(&made["id"])), ids, cards, pupils }
    }

    fn device_of(&self, id: &Value) -> &Client {
        &self.pupils[self.ids.iter().position(|known| known == id).unwrap()]
    }
}

pub(crate) fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

pub(crate) async fn put(client: &Client, path: &str, body: Value) -> Answer {
    client.send_json("PUT", path, body).await.unwrap()
}

async fn inbox(client: &Client) -> Value {
    client.post("/api/inbox", json!({})).await.ok()
}

pub(crate) async fn fool_s_mate(game: &str, silver: &Client, bronze: &Client) {
    for (version, text) in ["f3", "e5", "g4", "Qh4"].into_iter().enumerate() {
        [silver, bronze][version % 2].play(game, version, text).await.ok();
    }
}

on_both_databases!(
    a_card_opens_one_player_until_it_is_replaced,
    a_pupil_or_a_guest_moves_with_all_that_she_did,
    a_tournament_on_screens_counts_its_own_results,
    homework_and_a_question_come_back_to_the_teacher,
    a_board_calls_its_players_for_as_long_as_it_has_no_result,
    a_moved_pupil_s_name_is_erased_from_her_former_class,
);

async fn a_card_opens_one_player_until_it_is_replaced(scratch: Scratch) {
    let site = Site::start(&scratch, behind_a_proxy()).await;
    let school = School::open(&site, &["Zoé", "zoé"]).await;
    let (card, pupil) = (&school.cards[0], format!("/api/pupils/{}", school.ids[0]));
    assert_eq!(school.cards[1]["name"], "zoé 2");
    let game = school.pupils[0].new_game(json!({})).await;
    school.pupils[0].play(&game, 0, "e4").await.ok();

    let typed = text(&card["card"]).to_lowercase().replace('-', " ");
    let scanned = text(&card["link"]).rsplit('/').next().unwrap().to_owned();
    let second = site.anyone.sign_in(json!({"card": typed})).await;
    site.anyone.sign_in(json!({"card": scanned})).await.play(&game, 1, "e5").await.ok();
    let posing = school.pupils[1].with("anneau-player", &school.ids[0]);
    posing.play(&game, 2, "Nf3").await.refused(403, "no-seat");

    let devices = school.teacher.get(&pupil).await.ok()["devices"].take();
    let ipad = devices.as_array().unwrap().iter().find(|device| device["label"] == "iPad").unwrap();
    assert_eq!(
        school.teacher.delete(&format!("{pupil}/devices/{}", text(&ipad["id"]))).await.status,
        204
    );
    school.pupils[0].get("/api/games").await.refused(401, "no-key");
    assert_eq!(second.get("/api/games").await.ok()["games"][0]["plies"], 2);

    school.teacher.post(&format!("{pupil}/card"), json!({})).await.ok();
    second.get("/api/games").await.refused(401, "no-key");
    site.anyone.post("/api/session", json!({"card": typed})).await.refused(404, "no-such-card");
}

async fn a_pupil_or_a_guest_moves_with_all_that_she_did(scratch: Scratch) {
    let site = Site::start(&scratch, behind_a_proxy()).await;
    let school = School::open(&site, &["Zoé"]).await;
    let solo = school.pupils[0].new_game(json!({})).await;
    let (shared, guest) = site.shared_game(json!({})).await;
    let guests = site.host.get("/api/classes").await.ok()["guests"].take();
    assert_eq!(guests.as_array().unwrap().len(), 1);
    for id in [text(&guests[0]["id"]), school.ids[0].clone()] {
        assert_eq!(
            put(&site.host, &format!("/api/pupils/{id}/class"), json!({"class": "host"}))
                .await
                .status,
            204
        );
    }

    assert_eq!(site.host.get("/api/profiles").await.ok().as_array().unwrap().len(), 3);
    assert_eq!(site.host.get("/api/games").await.ok()["games"].as_array().unwrap().len(), 2);
    school.pupils[0].play(&solo, 0, "e4").await.ok();
    site.host.play(&shared, 0, "d4").await.ok();
    site.host.play(&shared, 1, "d5").await.refused(403, "not-your-turn");
    guest.play(&shared, 1, "d5").await.ok();
    guest.get("/api/sharing").await.refused(403, "host-only");
    school
        .teacher
        .get(&format!("/api/pupils/{}", school.ids[0]))
        .await
        .refused(404, "no-such-profile");
}

async fn a_tournament_on_screens_counts_its_own_results(scratch: Scratch) {
    let site = Site::start(&scratch, behind_a_proxy()).await;
    let school = School::open(&site, &["Ana", "Bob", "Zoé", "Dan", "Eve"]).await;
    let (teacher, clock) = (&school.teacher, json!({"initialMs": 600_000, "incrementMs": 0}));
    let wish = json!({"name": "Cup", "players": school.ids[..4], "system": "swiss", "onScreens": true, "clock": clock});
    let cup = format!(
        "/api/tournaments/{}",
        text(&teacher.post("/api/tournaments", wish).await.ok()["id"])
    );
    let boards = teacher.post(&format!("{cup}/rounds"), json!({})).await.ok()["boards"].take();
    teacher.post(&format!("{cup}/rounds"), json!({})).await.refused(409, "results-missing");

    let (silver, bronze) =
        (school.device_of(&boards[0]["silver"]), school.device_of(&boards[0]["bronze"]));
    assert_eq!(inbox(bronze).await["game"], boards[0]["game"]);
    let game = format!("/api/games/{}", text(&boards[0]["game"]));
    assert_eq!(silver.get(&game).await.ok()["players"]["silver"]["clock"], clock);
    command(silver, &game, json!({"type": "set-coach", "coach": {"hints": true}}))
        .await
        .refused(422, "tournament-rules");
    fool_s_mate(&game, silver, bronze).await;
    command(silver, &game, json!({"type": "take-back"})).await.refused(422, "tournament-rules");
    silver.delete(&game).await.refused(403, "adult-only");

    // The second board changes armies by hand; the first has its result, and cannot.
    let turned = |board: &Value| json!({"silver": board["bronze"], "bronze": board["silver"]});
    let round = format!("{cup}/rounds/1");
    put(teacher, &round, json!({"boards": [turned(&boards[0]), boards[1]]}))
        .await
        .refused(409, "board-settled");
    let changed =
        put(teacher, &round, json!({"boards": [boards[0], turned(&boards[1])]})).await.ok();
    let second = &changed["rounds"][0]["boards"][1];
    assert_eq!(inbox(school.device_of(&second["silver"])).await["game"], second["game"]);
    assert_ne!(second["game"], boards[1]["game"]);
    let typed = put(teacher, &format!("{round}/boards/2"), json!({"result": "1/2-1/2"})).await.ok();
    assert_eq!(inbox(school.device_of(&second["silver"])).await["game"], Value::Null);
    assert_eq!(
        (&typed["standings"][0]["player"], &typed["standings"][0]["points"]),
        (&boards[0]["bronze"], &json!(1.0))
    );

    teacher.send_json("PATCH", &cup, json!({"latecomers": [school.ids[4]]})).await.unwrap().ok();
    let next = teacher.post(&format!("{cup}/rounds"), json!({})).await.ok();
    assert_eq!(next["boards"][2]["bronze"], Value::Null);
    assert_eq!(teacher.delete(&format!("/api/profiles/{}", school.ids[2])).await.status, 204);
    let report = teacher.get(&format!("{cup}/trf")).await.body;
    assert!(report.contains("Eve") && !report.contains("Zoé"), "{report}");
}

async fn a_board_calls_its_players_for_as_long_as_it_has_no_result(scratch: Scratch) {
    let site = Site::start(&scratch, behind_a_proxy()).await;
    let school = School::open(&site, &["Ana", "Bob"]).await;
    let (teacher, ids) = (&school.teacher, &school.ids);
    let wish = json!({"name": "Cup", "players": ids, "system": "swiss", "onScreens": true});
    let cup = text(&teacher.post("/api/tournaments", wish).await.ok()["id"]);
    let cup = format!("/api/tournaments/{cup}");
    let first = teacher.post(&format!("{cup}/rounds"), json!({})).await.ok()["boards"][0].take();
    let (silver, bronze) = (school.device_of(&first["silver"]), school.device_of(&first["bronze"]));
    let mark = async |result: Value| {
        let board = format!("{cup}/rounds/1/boards/1");
        put(teacher, &board, json!({"result": result})).await.ok()["rounds"][0]["boards"][0]["game"]
            .take()
    };

    mark(json!("1-0")).await;
    let reopened = mark(Value::Null).await;
    assert_eq!(inbox(silver).await["game"], reopened);
    let game = format!("/api/games/{}", text(&reopened));
    silver.play(&game, 0, "e4").await.ok();
    assert!(silver.get(&format!("{game}/pgn")).await.body.contains("Tournament game"));

    silver.post("/api/challenges", json!({"to": first["bronze"]})).await;
    let accept = format!("/api/challenges/{}/game", text(&first["silver"]));
    let friendly = bronze.post(&accept, json!({})).await.ok()["id"].take();
    assert_eq!(inbox(silver).await["game"], reopened);
    mark(json!("0-1")).await;
    assert_eq!(inbox(silver).await["game"], friendly);
    for (result, status, winner, ending) in [
        (json!("+/-"), "adjudication", json!("silver"), "1. e4 1-0"),
        (json!("0-1"), "adjudication", json!("bronze"), "1. e4 0-1"),
        (json!("1/2-1/2"), "adjudication", Value::Null, "1. e4 1/2-1/2"),
        (json!("-/-"), "double-forfeit", Value::Null, "1. e4 *"),
        (Value::Null, "playing", Value::Null, "1. e4 *"),
    ] {
        assert_eq!(mark(result).await, reopened);
        let state = silver.get(&game).await.ok();
        assert_eq!((&state["status"], &state["winner"]), (&json!(status), &winner));
        assert!(silver.get(&format!("{game}/pgn")).await.body.trim_end().ends_with(ending));
    }
    assert_eq!(inbox(silver).await["game"], reopened);

    teacher.delete(&format!("/api/profiles/{}", text(&first["bronze"]))).await;
    assert_eq!(inbox(silver).await["game"], Value::Null);
    assert_eq!(teacher.get(&cup).await.ok()["rounds"][0]["boards"][0]["result"], "1-0");
}

async fn a_moved_pupil_s_name_is_erased_from_her_former_class(scratch: Scratch) {
    let site = Site::start(&scratch, behind_a_proxy()).await;
    let School { pupils, ids, .. } = School::open(&site, &["Ana", "Éloïse"]).await;
    pupils[0]
        .send("POST", "/api/kept", "[White \"éloïse\"]\n1. e4 *".as_bytes())
        .await
        .unwrap()
        .ok();
    pupils[0].new_game(json!({"bronze": {"name": "Éloïse"}})).await;
    put(&site.host, &format!("/api/pupils/{}/class", ids[1]), json!({"class": "host"})).await;
    for is_erased in [false, true] {
        for list in ["/api/kept", "/api/games"] {
            assert_ne!(pupils[0].get(list).await.body.contains("loïse"), is_erased, "{list}");
        }
        site.host.delete(&format!("/api/profiles/{}", ids[1])).await;
    }
}

#[tokio::test]
async fn homework_is_set_once_and_can_always_be_done() {
    let (_scratch, site) = Site::shared().await;
    let School { teacher, class, pupils, .. } = School::open(&site, &["Ana"]).await;
    let homework = format!("{class}/homework");
    let rook = json!({"task": {"kind": "lesson", "lesson": "rook"}, "due": "2999-01-01"});
    teacher.post(&homework, rook.clone()).await;
    teacher.post(&homework, rook).await;
    let card = pupils[0].post("/api/today", json!({})).await.body;
    assert_eq!(card.matches("\"rook\"").count(), 1, "{card}");
    for theme in teacher.get(&homework).await.ok()["themes"].as_array().unwrap() {
        pupils[0].get(&format!("/api/puzzles/next?theme={}", text(theme))).await.ok();
    }
}

#[tokio::test]
async fn what_is_offered_first_suits_the_class_and_is_accepted() {
    let (_scratch, site) = Site::shared().await;
    let School { teacher, class, ids, .. } = School::open(&site, &["Ana"; 7]).await;
    let homework = format!("{class}/homework");
    let offer = teacher.get(&homework).await.ok();
    let [today, due] =
        ["today", "usualDue"].map(|key| text(&offer[key]).parse::<jiff::civil::Date>().unwrap());
    assert_eq!(((due - today).get_days(), &offer["usualPuzzles"]), (7, &json!(5)));
    let task = json!({"kind": "puzzles", "theme": "fork", "count": offer["mostPuzzles"]});
    assert_eq!(
        teacher.post(&homework, json!({"task": task, "due": offer["usualDue"]})).await.status,
        204
    );

    let tournaments = format!("{class}/tournaments");
    let offer = teacher.get(&tournaments).await.ok();
    let clock = json!({"initialMs": 600_000, "incrementMs": 5000});
    assert_eq!(
        offer["usual"],
        json!({"system": "round-robin", "swissRounds": 5, "onScreens": true, "clock": clock})
    );
    assert!(offer["clocks"].as_array().unwrap().contains(&clock));
    let wish = json!({"name": "Cup", "players": ids, "system": "swiss", "rounds": offer["mostRounds"], "clock": clock});
    teacher.post("/api/tournaments", wish).await.ok();
    teacher.send_json("PATCH", &class, json!({"pupils": ["Bob"]})).await.unwrap().ok();
    assert_eq!(teacher.get(&tournaments).await.ok()["usual"]["system"], "swiss");
}

#[tokio::test]
async fn the_teacher_sees_that_a_hint_was_asked_for() {
    let (_scratch, site) = Site::shared().await;
    let School { teacher, pupils, ids, .. } = School::open(&site, &["Ana"]).await;
    let task = pupils[0].get("/api/puzzles/next?theme=fork").await.ok()["turn"]["task"].take();
    pupils[0].post("/api/puzzles/hints", task).await.ok();
    let report = teacher.get(&format!("/api/pupils/{}", ids[0])).await.ok();
    assert_eq!(report["wrongAnswers"][0]["played"], "hint");
}

async fn homework_and_a_question_come_back_to_the_teacher(scratch: Scratch) {
    let site = Site::start(&scratch, behind_a_proxy()).await;
    let School { teacher, class, pupils, ids, .. } = School::open(&site, &["Zoé", "=1+1"]).await;
    let fen = "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1";
    let task = json!({"kind": "position", "fen": fen, "answers": ["a1a8"]});
    teacher
        .post(&format!("{class}/homework"), json!({"task": task, "due": "2020-01-01"}))
        .await
        .refused(422, "homework-date");
    teacher.post(&format!("{class}/homework"), json!({"task": task, "due": "2999-01-01"})).await;
    let own = pupils[0].get("/api/homework").await.ok()[0].take();
    assert_eq!(own["task"]["answers"], json!([]));
    for (text, right) in [("g1g2", false), ("b1b8", true)] {
        let tries = format!("/api/homework/{}/tries", own["id"].as_str().unwrap());
        assert_eq!(pupils[0].post(&tries, json!({"move": text})).await.ok()["right"], right);
    }
    let report =
        teacher.get(&format!("{class}/homework")).await.ok()["homework"][0]["pupils"].take();
    assert_eq!((&report[0]["done"], &report[1]["done"]), (&json!(1), &json!(0)));
    let wrong = teacher.get(&format!("/api/pupils/{}", ids[0])).await.ok()["wrongAnswers"].take();
    assert_eq!((&wrong[0]["played"], &wrong[1]), (&json!("g1g2"), &Value::Null));

    let question = format!("{class}/question");
    put(&teacher, &question, json!({"fen": fen})).await;
    let answer =
        format!("/api/questions/{}/answer", text(&inbox(&pupils[0]).await["question"]["id"]));
    for (pupil, text) in [(0, "g1g2"), (1, "a1a8"), (0, "a1a8")] {
        assert_eq!(put(&pupils[pupil], &answer, json!({"move": text})).await.status, 204);
    }
    assert_eq!(
        teacher.get(&question).await.ok()["moves"],
        json!([{"uci": "a1a8", "san": "Ra8#", "count": 2}])
    );
    teacher.delete(&question).await;
    put(&pupils[0], &answer, json!({"move": "a1a8"})).await.refused(409, "question-closed");

    let sheet = teacher.with("accept", "text/csv").get(&format!("{class}/progress")).await.body;
    assert!(
        sheet.starts_with("\u{feff}Nom;Leçons;") && sheet.contains("\r\n'=1+1;0;0;0;;"),
        "{sheet}"
    );
}

#[tokio::test]
async fn siblings_with_the_household_s_key_or_a_card_play_from_two_devices() {
    let (_scratch, site) = Site::shared().await;
    let added = site
        .host
        .send_json("PATCH", "/api/classes/host", json!({"pupils": ["Léa", "Tom"]}))
        .await
        .unwrap()
        .ok();
    let [lea_id, tom_id] = [0, 1].map(|place| text(&added["pupils"][place]["id"]));
    let lea = site.host.with("anneau-player", &lea_id);
    let tom = site.anyone.sign_in(json!({"card": added["pupils"][1]["card"]})).await;
    tom.get("/api/sharing").await.refused(403, "host-only");
    assert_eq!(site.host.get("/api/classes").await.ok()["classes"][0]["size"], 2);

    inbox(&tom).await;
    assert_eq!(inbox(&lea).await["here"], json!([{"id": tom_id, "name": "Tom"}]));
    lea.post("/api/challenges", json!({"to": tom_id})).await;
    assert_eq!(inbox(&tom).await["challengers"][0]["name"], "Léa");
    let accept = format!("/api/challenges/{lea_id}/game");
    let id = tom.post(&accept, json!({})).await.ok()["id"].take();
    tom.post(&accept, json!({})).await.refused(409, "challenge-gone");
    assert_eq!(inbox(&lea).await["game"], id);
    let game = format!("/api/games/{}", text(&id));
    let armies = [lea.get(&game).await.ok()["you"].take(), tom.get(&game).await.ok()["you"].take()];
    assert!(
        armies.contains(&json!(["silver"])) && armies.contains(&json!(["bronze"])),
        "{armies:?}"
    );

    let (invited, tom_with_the_key) =
        (lea.new_game(json!({})).await, site.host.with("anneau-player", &tom_id));
    lea.seat(&invited, &tom_with_the_key).await;
    tom_with_the_key.play(&invited, 0, "f3").await.refused(403, "not-your-turn");
    fool_s_mate(&invited, &lea, &tom).await;
}

#[tokio::test]
async fn cards_are_drawn_again_as_they_are_now_and_for_their_teacher_alone() {
    let (_scratch, site) = Site::at_home().await;
    let School { teacher, ids, cards, .. } = School::open(&site, &["Ana", "Bob", "Cy"]).await;
    assert_eq!(cards[2]["qr"], Value::Null);
    teacher.delete(&format!("/api/profiles/{}", ids[0])).await.ok();
    teacher.post(&format!("/api/pupils/{}/card", ids[1]), json!({})).await.ok();
    let by_code = json!({"card": cards[2]["card"], "secret": cards[2]["card"]});
    let held = json!([cards[0], cards[1], cards[2], by_code]);
    assert_eq!(teacher.post("/api/cards", held.clone()).await.ok(), json!([cards[2]]));
    let other = School::open(&site, &["Dan"]).await.teacher;
    assert_eq!(other.post("/api/cards", held).await.ok(), json!([]));
}

#[tokio::test]
async fn one_pupil_s_wrong_codes_lock_out_no_classmate() {
    let (_scratch, site) = Site::shared().await;
    let school = School::open(&site, &["Zoé"]).await;
    let (joker, classmate) = (site.guest().await, site.guest().await);
    let mut guesses = 0;
    while joker.post("/api/session", json!({"card": "BBB-BBB-BBB"})).await.status == 404 {
        guesses += 1;
        assert!(guesses < 100);
    }
    classmate.post("/api/session", json!({"card": school.cards[0]["card"]})).await.ok();
}

#[tokio::test]
async fn an_absence_is_carried_to_the_next_round_and_a_latecomer_is_expected() {
    let (_scratch, site) = Site::shared().await;
    let School { teacher, ids, .. } = School::open(&site, &["Ana", "Bob", "Zoé", "Dan"]).await;
    let wish = json!({"name": "Cup", "players": ids[..3], "system": "swiss"});
    let made = teacher.post("/api/tournaments", wish).await.ok();
    assert_eq!(made["absent"], json!([]));
    let cup = format!("/api/tournaments/{}", text(&made["id"]));
    teacher.post(&format!("{cup}/rounds"), json!({"absent": [ids[1]]})).await.ok();
    put(&teacher, &format!("{cup}/rounds/1/boards/1"), json!({"result": "1-0"})).await.ok();
    let joined = teacher.send_json("PATCH", &cup, json!({"latecomers": [ids[3]]})).await.unwrap();
    assert_eq!(joined.ok()["absent"], json!([ids[1]]));
    teacher.post(&format!("{cup}/rounds"), json!({"absent": ids[2..]})).await.ok();
    assert_eq!(teacher.get(&cup).await.ok()["absent"], json!(ids[2..]));
}

#[tokio::test]
async fn with_no_fair_pairing_the_least_bad_is_offered() {
    let (_scratch, site) = Site::on_sqlite(Config::default()).await;
    let School { teacher, ids, .. } = School::open(&site, &["Ana", "Bob"]).await;
    let wish = json!({"name": "Cup", "players": ids, "system": "swiss", "rounds": 2});
    let rounds = format!(
        "/api/tournaments/{}/rounds",
        text(&teacher.post("/api/tournaments", wish).await.ok()["id"])
    );
    teacher.post(&rounds, json!({})).await.ok();
    put(&teacher, &format!("{rounds}/1/boards/1"), json!({"result": "1-0"})).await.ok();
    teacher.post(&rounds, json!({})).await.refused(409, "no-fair-pairing");
    assert_eq!(
        teacher.post(&rounds, json!({"leastBad": true})).await.ok()["boards"][0]["flaw"],
        "met-before"
    );
}
