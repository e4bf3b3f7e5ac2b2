//! The analysis board: edits, the owl and the openings.

use anneau_testkit::{Answer, Client};
use anneau_words::{Explanation, Words};
use serde_json::{Value, json};

use crate::{Site, command, current_profile, with_clocks};

async fn edit(client: &Client, source: Value, record: &Value, node: usize, edit: Value) -> Answer {
    let request =
        json!({"source": source, "revision": record["revision"], "node": node, "edit": edit});
    client.post("/api/kept/edits", request).await
}

async fn play_all(client: &Client, game: &str, moves: &str) {
    for (version, mv) in moves.split(' ').enumerate() {
        client.play(game, version, mv).await.ok();
    }
}

async fn remark(client: &Client, question: &str, moves: &str) -> String {
    let line = json!({"moves": moves.split(' ').collect::<Vec<_>>()});
    let mut answer = client.post(&format!("/api/analysis/{question}"), line).await.ok();
    let explanation: Explanation = serde_json::from_value(answer["explanation"].take()).unwrap();
    explanation
        .phrases
        .iter()
        .map(|phrase| Words::default().render(phrase).unwrap() + " ")
        .collect()
}

#[tokio::test]
async fn an_edit_keeps_a_copy_and_never_overwrites_one_that_she_has_not_seen() {
    let (_scratch, site) = Site::at_home().await;
    let first = site.host.post("/api/records", json!({"moves": ["e2e4", "e7e6"]})).await.ok();
    assert!(first["pgn"].as_str().unwrap().contains("[ECO \"C00\"]\n[Opening \"French Defense\"]"));
    let unkept = json!({"pgn": first["pgn"]});
    let play = |mv| json!({"kind": "play", "moves": [mv]});
    let tried =
        edit(&site.host, unkept.clone(), &first, 1, play("c7c5")).await.ok()["record"].take();
    let again = edit(&site.host, unkept.clone(), &first, 1, play("c7c5")).await.ok();
    assert_eq!(again["record"]["keptId"], tried["keptId"]);
    let kept = json!({"kept": tried["keptId"]});
    edit(&site.host, kept.clone(), &tried, 1, play("e7e4")).await.refused(422, "illegal-move");
    let promoted = edit(&site.host, kept.clone(), &tried, 3, json!({"kind": "promote"})).await.ok();
    assert!(promoted["record"]["pgn"].as_str().unwrap().contains("[Opening \"Sicilian Defense\"]"));
    edit(&site.host, kept.clone(), &tried, 1, json!({"kind": "delete"}))
        .await
        .refused(409, "study-changed");
    edit(&site.guest().await, kept, &promoted["record"], 0, play("d2d4"))
        .await
        .refused(404, "no-such-game");

    let name = json!({"kind": "tag", "name": "ChapterName", "value": "Leçon de mardi"});
    let other = edit(&site.host, unkept, &first, 0, name).await.ok()["record"].take();
    assert_ne!(other["keptId"], tried["keptId"]);
    for (search, found) in [("", 2), ("lecon", 1), ("sicilienne", 1), ("grob", 0)] {
        let list = site.host.get(&format!("/api/kept?search={search}")).await.ok();
        assert_eq!(list.as_array().unwrap().len(), found, "{search}");
    }
}

#[tokio::test]
async fn a_game_is_studied_once_it_is_over_and_its_copy_names_no_other_player() {
    let (_scratch, site) = Site::at_home().await;
    let tom = site.host.post("/api/profiles", json!({"name": "Tom"})).await.ok();
    let game = site.host.new_game(json!({"bronze": {"profile": tom["id"]}})).await;
    play_all(&site.host, &game, "f2f3 e7e5 g2g4").await;
    let source = json!({"game": game.rsplit('/').next()});
    let note = json!({"kind": "comment", "text": "Oops"});
    let early = site.host.get(&format!("{game}/record")).await.ok();
    assert_eq!(early["beingPlayed"], true);
    edit(&site.host, source.clone(), &early, 3, note.clone())
        .await
        .refused(409, "study-being-played");

    site.host.play(&game, 3, "d8h4").await.ok();
    let over = site.host.get(&format!("{game}/record")).await.ok();
    let noted = edit(&site.host, source.clone(), &over, 3, note).await.ok()["record"].take();
    edit(&site.host, source, &noted, 3, json!({"kind": "glyph", "number": 4})).await.ok();
    let again = site.host.get(&format!("{game}/record")).await.ok();
    assert_eq!(
        [&again["nodes"][3]["comment"], &again["summary"]["players"]["bronze"]],
        ["Oops", "Tom"]
    );
    assert!(!site.host.get("/api/kept").await.body.contains("Tom"));
    assert_eq!(site.anyone.get(&format!("{game}/record")).await.ok()["nodes"][3]["comment"], "");
}

#[tokio::test]
async fn notes_follow_their_game_in_a_file_and_those_of_two_devices_are_joined() {
    let ((_scratch, home), (_other, tablet)) = (Site::at_home().await, Site::at_home().await);
    let game = home.host.new_game(json!({})).await;
    play_all(&home.host, &game, "f2f3 e7e5 g2g4 d8h4").await;
    let record = async |host: &Client| {
        let id = host.get("/api/games").await.ok()["games"][0]["id"].take();
        (host.get(&format!("/api/games/{}/record", id.as_str().unwrap())).await.ok(), id)
    };
    let comment = async |host: &Client, node, text: &str| {
        let (record, id) = record(host).await;
        edit(host, json!({"game": id}), &record, node, json!({"kind": "comment", "text": text}))
            .await
            .ok();
    };
    let carry = async |from: &Client, to: &Client| {
        let mut file = from.get("/api/household/export").await.ok();
        // The other device's clock is far ahead.
        file["players"][0]["kept"][0]["keptAt"] = json!(4_000_000_000_000_i64);
        to.post("/api/profiles/import", file).await.ok();
    };
    comment(&home.host, 1, "First").await;
    carry(&home.host, &tablet.host).await;
    comment(&tablet.host, 2, "Away").await;
    comment(&home.host, 3, "Home").await;
    carry(&tablet.host, &home.host).await;

    let nodes = record(&home.host).await.0["nodes"].take();
    assert_eq!([1, 2, 3].map(|node| nodes[node]["comment"].clone()), ["First", "Away", "Home"]);
    assert_eq!(home.host.get("/api/kept").await.ok().as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn the_engine_scores_for_silver() {
    let (_scratch, site) = Site::at_home().await;
    let line = json!({"fen": "1r5k/8/8/8/8/8/r7/7K b - - 0 1", "moves": ["h8g8", "h1g1"]});
    let mated = json!({"fen": "1r4k1/8/8/8/8/8/r7/6K1 b - - 2 2", "moves": ["b8b1"]});
    let told = site.host.post("/api/analysis", line).await.body;
    let told: Vec<Value> = told.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let lines = told[0]["lines"].as_array().unwrap();
    assert_eq!(
        json!([lines.len(), lines[0]["mate"], lines[0]["moves"][0]["san"]]),
        json!([3, -1, "Rb1#"])
    );
    let over = site.host.post("/api/analysis", mated).await.json();
    assert_eq!(json!([over["chances"], over["lines"]]), json!([0.0, []]));
}

#[tokio::test]
async fn the_owl_tells_the_threat_and_why_a_move_fails() {
    let (_scratch, site) = Site::at_home().await;
    for (question, moves, words) in [
        ("threat", "e2e4 e7e5 f1c4 b8c6 d1h5", "The threat is Qxf7#."),
        ("threat", "e2e4 e7e5 g1f3", "The threat is Nxe5."),
        ("threat", "a2a3", "no real threat"),
        ("threat", "e2e4 f7f5 d1h5", "is in check"),
        ("why", "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6", "a blunder"),
        (
            "why",
            "e2e4 e7e5 d1h5 g8f6 h5f7 e8f7",
            "The bronze army is winning. The bronze army has more material.",
        ),
    ] {
        let said = remark(&site.host, question, moves).await;
        assert!(said.contains(words), "{said}");
    }
    for moves in ["e2e4 e7e5 d1h5 b8c6 h5e5", "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6"] {
        let said = remark(&site.host, "why", moves).await;
        assert!(!said.contains("more material"), "{said}");
    }
}

#[tokio::test]
async fn a_search_puts_the_family_that_is_named_first() {
    let (_scratch, site) = Site::at_home().await;
    let found = site.host.get("/api/openings?search=sicilienne").await.ok();
    assert!(found["openings"][0].to_string().contains("\"Sicilian Defense\""), "{found}");
}

#[tokio::test]
async fn games_carry_their_opening_and_count_in_its_family() {
    let (_scratch, site) = Site::at_home().await;
    let player = current_profile(&site.host).await;
    for (moves, loser) in
        [("e2e4 c7c5 g1f3 d7d6", "bronze"), ("e2e4 c7c5 c2c3", "silver"), ("d2d4 f7f5", "bronze")]
    {
        let mut setup = with_clocks(300_000);
        setup["silver"]["profile"] = player.rsplit('/').next().into();
        let game = site.host.new_game(setup).await;
        play_all(&site.host, &game, moves).await;
        command(&site.host, &game, json!({"type": "resign", "side": loser})).await.ok();
        let (view, pgn) =
            (site.host.get(&game).await.ok(), site.host.get(&format!("{game}/pgn")).await.body);
        assert!(
            pgn.contains(&format!(
                "[ECO {}]\n[Opening {}]\n[TimeControl \"300\"]",
                view["opening"]["eco"], view["opening"]["en"]
            )),
            "{pgn}"
        );
    }
    let results = site.host.get(&format!("{player}/openings")).await.ok();
    let row =
        |row: &Value| json!([row["opening"]["name"]["fr"], row["army"], row["won"], row["lost"]]);
    let rows: Vec<_> = results.as_array().unwrap().iter().map(row).collect();
    assert_eq!(
        json!(rows),
        json!([["Défense sicilienne", "silver", 1, 1], ["Défense hollandaise", "silver", 1, 0]])
    );
    let found = site.anyone.get("/api/openings?search=partie+espagnole+C60").await.ok();
    assert_eq!(found["openings"][0]["sans"], json!(["e4", "e5", "Nf3", "Nc6", "Bb5"]));
}

#[tokio::test]
async fn each_move_has_the_time_that_it_took() {
    let (_scratch, site) = Site::at_home().await;
    let pgn = "[TimeControl \"300+2\"] 1. e4 {[%clk 0:05:00]} e5 {[%clk 0:05:00]} 2. d4 {[%clk 0:04:50.5]} *";
    let file = site.host.send("POST", "/api/files?game=1", pgn.as_bytes()).await.unwrap().ok();
    assert_eq!(
        json!([1, 2, 3].map(|node| &file["game"]["nodes"][node]["spentMs"])),
        json!([null, null, 11_500])
    );

    let game = site.host.new_game(with_clocks(300_000)).await;
    play_all(&site.host, &game, "e2e4 e7e5 d2d4").await;
    let nodes = site.host.get(&format!("{game}/record")).await.ok()["nodes"].take();
    let [left, spent] = ["clockMs", "spentMs"].map(|field| nodes[3][field].as_u64().unwrap());
    assert_eq!([nodes[1]["clockMs"].as_u64(), Some(left + spent)], [Some(300_000); 2]);
}
