//! What outside programs rely on.

use anneau_testkit::on_both_databases;

use crate::*;

on_both_databases!(a_program_plays_a_game_with_seat_tokens, a_refused_write_says_why);

async fn a_program_plays_a_game_with_seat_tokens(scratch: Scratch) {
    let Site { anyone, server, .. } = Site::start(&scratch, Config::default()).await;
    let created = anyone.post("/api/games", json!({})).await;
    assert_eq!(created.status, 201);
    let game = &format!("/api/games/{}", created.json()["id"].as_str().unwrap());
    let tokens = ["silver", "bronze"].map(|side| created.json()["seats"][side].take());
    let tokens = tokens.each_ref().map(|token| token.as_str().unwrap());
    let [silver, bronze] = tokens.map(|token| anyone.bearing(token));

    anyone.play(game, 0, "f2f3").await.refused(401, "no-key");
    anyone.bearing("another token").play(game, 0, "f2f3").await.refused(403, "no-seat");
    bronze.play(game, 0, "f2f3").await.refused(403, "not-your-turn");
    let blocked = silver.play(game, 0, "a1a3").await;
    blocked.refused(422, "illegal-move");
    assert_eq!(blocked.json()["refused"]["reason"], "blocked");
    for _ in 0..2 {
        assert_eq!(silver.play(game, 0, "f2f3").await.ok()["moves"], json!(["f2f3"]));
    }
    silver.play(game, 0, "e2e4").await.refused(409, "stale-version");
    bronze.play(game, 1, "e5").await.ok();
    silver.play(game, 2, "g4").await.ok();
    bronze.play(game, 3, "d8h4").await.ok();
    assert_eq!(silver.play(game, 4, "a3").await.json()["refused"]["reason"], "game-over");
    server.shut_down().await;

    let anyone = Site::start(&scratch, Config::default()).await.anyone;
    let state = anyone.get(game).await;
    assert_eq!([&state.json()["status"], &state.json()["winner"]], ["checkmate", "bronze"]);
    assert!(anyone.get(&format!("{game}/pgn")).await.body.contains("1. f3 e5 2. g4 Qh4# 0-1"));
    let stored = scratch.column("SELECT body FROM events").await.concat();
    assert!(tokens.iter().all(|token| !state.body.contains(token) && !stored.contains(token)));
}

async fn a_refused_write_says_why(scratch: Scratch) {
    let host = Site::start(&scratch, Config::default()).await.host.with("accept-language", "fr");
    let game = host.new_game(json!({})).await;
    let meanwhile = async { (host.play(&game, 0, "e4").await, host.get(&game).await) };
    let (refused, state) = scratch.locked(meanwhile).await;
    assert!(refused.refused(503, "store-locked").contains("n’a pas été enregistré"));
    assert_eq!(state.ok()["moves"], json!([]));
    assert_eq!(host.play(&game, 0, "e4").await.ok()["moves"], json!(["e2e4"]));
}

#[tokio::test]
async fn a_refusal_is_told_in_the_readers_language_and_counted_for_the_player() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let game = host.new_game(json!({"fen": "4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1"})).await;
    let mut messages = Vec::new();
    for lang in ["fr-CA,en;q=0.5", "en"] {
        let answer = host.with("accept-language", lang).play(&game, 0, "e2c3").await.json();
        assert_eq!(answer["refused"]["reason"], "pinned");
        assert!(answer["refused"]["squares"].as_array().unwrap().contains(&json!("e8")));
        messages.push(answer["refused"]["message"].to_string());
    }
    assert!(messages[0].contains("ne peut pas") && messages[0] != messages[1], "{messages:?}");
    let progress = host.get(&format!("{}/progress", current_profile(&host).await)).await.ok();
    assert_eq!(
        (&progress[0]["key"], &progress[0]["value"]["count"]),
        (&json!("pinned"), &json!(2))
    );
}

#[tokio::test]
async fn a_game_that_cannot_begin_is_refused_with_its_cause() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let cases = [
        (json!({"fen": "8/8/8/8/8/8/8/8 w - - 0 1"}), "fen-no-king"),
        (json!({"moves": ["e4", "e4"]}), "illegal-move"),
        (json!({"moves": vec!["e4"; 6001]}), "too-many-moves"),
        (json!({"silver": {"name": "x".repeat(41)}}), "name-too-long"),
        (json!({"silver": {"name": "a\u{0}b"}}), "name-unreadable"),
        (json!({"silver": {"clock": {"initialMs": 0}}}), "clock-out-of-range"),
        (json!({"bronze": {"opponent": "sauron's cat"}}), "opponents-unknown"),
        (json!({"fenn": "a misspelt field"}), "bad-request"),
    ];
    for (request, code) in cases {
        host.post("/api/games", request).await.refused(422, code);
    }
    host.send("POST", "/api/games", b"{").await.unwrap().refused(400, "bad-request");
    host.post("/api/games", json!({"fen": "8".repeat(130 << 10)})).await.refused(413, "too-large");
    assert_eq!(host.get("/api/games").await.ok()["games"], json!([]));
    host.get("/api/kept/%00").await.refused(400, "bad-request");
    for id in ["nothing", "%27", &"a".repeat(26)] {
        host.get(&format!("/api/games/{id}")).await.refused(404, "no-such-game");
    }
}

#[tokio::test]
async fn a_name_stays_text_in_a_pgn() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let game = host.new_game(json!({"silver": {"name": "Éo\"] [Result \"1-0\\"}})).await;
    let pgn = host.get(&format!("{game}/pgn")).await;
    assert!(pgn.body.contains(r#"[White "Éo\"] [Result \"1-0\\"]"#), "{}", pgn.body);
    assert!(!pgn.header("content-disposition").contains("Result"));
}

#[tokio::test]
async fn the_list_of_games_comes_in_pages() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    for _ in 0..3 {
        host.new_game(json!({})).await;
    }
    let first = host.get("/api/games?limit=2").await.ok();
    let rest =
        host.get(&format!("/api/games?after={}", first["next"].as_str().unwrap())).await.ok();
    let count = |page: &Value| page["games"].as_array().unwrap().len();
    assert_eq!((count(&first), count(&rest), &rest["next"]), (2, 1, &Value::Null));
    host.get("/api/games?after=1_%27").await.refused(400, "bad-request");
}
