//! Help in a game, reviews, and what players keep from them.

use anneau_store::PuzzleRow;
use anneau_testkit::on_both_databases;

use crate::*;

on_both_databases!(an_imported_puzzle_is_offered_and_counts_once);

async fn ask(client: &Client, game: &str, question: &str) -> Answer {
    let version = client.get(game).await.ok()["version"].take();
    client.get(&format!("{game}/{question}version={version}")).await
}

async fn progress(client: &Client, kind: &str) -> Vec<Value> {
    let path = format!("{}/progress?kind={kind}", current_profile(client).await);
    let rows = client.get(&path).await.ok();
    rows.as_array().unwrap().iter().map(|row| row["value"].clone()).collect()
}

#[tokio::test]
async fn help_goes_only_to_the_mover_who_has_it() {
    let (_scratch, site) = Site::shared().await;
    let coach = json!({"danger": true, "warnings": true, "hints": true});
    let setup = json!({"moves": ["e4", "d5"], "silver": {"coach": coach}});
    let (game, guest) = site.shared_game(setup).await;
    let questions = ["danger?", "hints?", "warning?move=d1g4&"];
    for question in questions {
        assert!(ask(&site.host, &game, question).await.body.contains("phrases"), "{question}");
        ask(&guest, &game, question).await.refused(403, "no-such-help");
        ask(&site.anyone, &game, question).await.refused(401, "no-key");
    }
    ask(&site.host, &game, "warning?move=d1d3&").await.refused(422, "illegal-move");
    site.host.get(&format!("{game}/hints?version=99")).await.refused(409, "stale-version");

    let version = site.host.get(&game).await.ok()["version"].as_u64().unwrap();
    site.host.play(&game, version as usize, "e5").await.ok();
    for question in questions {
        ask(&guest, &game, question).await.refused(403, "no-such-help");
    }
}

#[tokio::test]
async fn a_shared_game_is_reviewed_once_over_and_teaches_only_its_own_player() {
    let (_scratch, site) = Site::shared().await;
    let (game, guest) = site.shared_game(json!({})).await;
    let review = format!("{game}/review");
    guest.post(&review, json!({})).await.refused(409, "review-too-soon");
    for (player, text) in [(&site.host, "f3"), (&guest, "e5"), (&site.host, "g4"), (&guest, "Qh4")]
    {
        let version = player.get(&game).await.ok()["version"].as_u64().unwrap();
        player.play(&game, version as usize, text).await.ok();
    }

    let body = guest.post(&review, json!({})).await.body;
    assert!(body.contains(r#""cause":"allowed-mate""#) && body.contains(r#""type":"end""#));
    assert!(progress(&site.host, "mistake").await.is_empty());
    let collect = format!("{}/mistakes", current_profile(&site.host).await);
    guest.post(&collect, json!({})).await.refused(404, "no-such-profile");

    assert_eq!(site.host.post(&collect, json!({})).await.status, 204);
    let mistakes = progress(&site.host, "mistake").await;
    assert_eq!(mistakes.iter().map(|it| &it["played"]).collect::<Vec<_>>(), ["g2g4"]);
    site.host.post(&review, json!({})).await;
    assert_eq!(progress(&site.host, "mistake").await, mistakes);
    assert_eq!(progress(&site.host, "review").await[0]["causes"], json!({"allowed-mate": 1}));
}

async fn an_imported_puzzle_is_offered_and_counts_once(scratch: Scratch) {
    let (fen, moves) = ("r3k3/p4ppp/8/3N4/8/8/5PPP/6K1 b - - 0 1", "h7h6 d5c7 e8d7 c7a8");
    let theme = anneau_coach::puzzle::Theme::BestMove;
    let id = anneau_coach::puzzle::Puzzle::parse(fen, moves, 900, Default::default())
        .unwrap()
        .id()
        .to_owned();
    let row = PuzzleRow {
        id,
        fen: fen.into(),
        moves: moves.into(),
        rating: 900,
        theme: theme.code().into(),
    };
    let store = Store::open(&Database::new(&scratch.place)).await.unwrap();
    assert_eq!(store.add_puzzles(&[row.clone(), row]).await.unwrap(), 1);

    let host = Site::start(&scratch, Config::default()).await.host;
    let first = host.get("/api/puzzles/next?theme=bestMove").await.ok()["turn"]["task"].take();
    let attempt =
        |task: &Value, text| host.post("/api/puzzles/tries", json!({"task": task, "move": text}));
    attempt(&first, "d5d6").await.refused(422, "illegal-move");
    let second = attempt(&first, "d5c7").await.ok()["next"]["task"].take();
    assert_eq!(attempt(&second, "c7a8").await.ok()["standing"]["solved"], 1);
    assert_eq!(attempt(&second, "c7a8").await.ok()["standing"], Value::Null);
    assert_eq!(attempt(&first, "h2h3").await.ok()["outcome"], "wrong");
    let results = progress(&host, "puzzle").await[0]["results"].take();
    assert_eq!((&results[0]["solved"], &results[1]), (&json!(true), &Value::Null));

    for task in [
        json!({"kind": "puzzle", "id": "\0", "found": 0}),
        json!({"kind": "puzzle", "id": first["id"], "found": u64::MAX}),
        json!({"kind": "mistake", "fen": fen, "played": "h7h6", "best": "h7h6"}),
    ] {
        attempt(&task, "h2h3").await.refused(404, "no-such-puzzle");
    }
}
