//! Players carried by file between two households.

use anneau_store::Owner;
use anneau_testkit::on_both_databases;

use crate::*;

on_both_databases!(
    a_player_goes_back_and_forth_and_each_game_is_kept_once,
    two_files_of_one_game_make_one_game_of_both_players,
    an_erased_name_leaves_copies_and_games_where_it_was_typed,
    moves_go_on_while_a_large_player_is_imported_and_erased,
);

pub(crate) async fn add_player(host: &Client, name: &str) -> String {
    host.post("/api/profiles", json!({"name": name})).await.ok()["id"].as_str().unwrap().into()
}

pub(crate) async fn export(host: &Client, player: &str) -> Value {
    host.get(&format!("/api/profiles/{player}/export")).await.ok()
}

async fn import(host: &Client, file: &Value) -> Value {
    host.post("/api/profiles/import", file.clone()).await.ok()
}

async fn play(host: &Client, game: &str, moves: &str) {
    for text in moves.split(' ') {
        let version = host.get(game).await.ok()["version"].as_u64().unwrap();
        host.play(game, version as usize, text).await.ok();
    }
}

/// The path of each game of a list, by its moves, in the order of these.
async fn games(host: &Client, query: &str) -> Vec<(String, String)> {
    let mut games = Vec::new();
    for listed in host.get(&format!("/api/games?{query}")).await.ok()["games"].as_array().unwrap() {
        let path = format!("/api/games/{}", listed["id"].as_str().unwrap());
        let sans: Vec<String> =
            serde_json::from_value(host.get(&path).await.ok()["sans"].take()).unwrap();
        games.push((sans.join(" "), path));
    }
    games.sort();
    games
}

async fn moves_of(host: &Client, query: &str) -> Vec<String> {
    games(host, query).await.into_iter().map(|(moves, _)| moves).collect()
}

async fn names(host: &Client) -> Vec<Value> {
    host.get("/api/profiles")
        .await
        .ok()
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["name"].clone())
        .collect()
}

async fn a_player_goes_back_and_forth_and_each_game_is_kept_once(scratch: Scratch) {
    let home = Site::start(&scratch, Config::default()).await.host;
    let (_scratch, Site { host: tablet, .. }) = Site::at_home().await;
    let lea = add_player(&home, "Léa").await;
    let mut paths = Vec::new();
    for first in ["c4", "d4", "e4"] {
        paths.push(home.new_game(json!({"silver": {"profile": lea}})).await);
        play(&home, paths.last().unwrap(), first).await;
    }
    home.play(&paths[0], 1, "e7e4").await.refused(422, "illegal-move");
    let first_file = export(&home, &lea).await;
    assert!(paths.iter().all(|path| !first_file.to_string().contains(&path[11..])));
    let there = import(&tablet, &first_file).await["id"].as_str().unwrap().to_owned();
    assert_eq!(names(&tablet).await, ["Léa"], "she takes the place of the nameless first player");

    let carried = games(&tablet, "").await;
    play(&tablet, &carried[1].1, "d5").await;
    play(&tablet, &carried[2].1, "e5").await;
    play(&home, &paths[2], "c5").await;
    for _ in 0..2 {
        import(&home, &export(&tablet, &there).await).await;
        import(&tablet, &export(&home, &lea).await).await;
    }
    let again = import(&home, &first_file).await;
    assert_eq!(
        (&again["id"], &again["merged"], &again["newGames"]),
        (&json!(lea), &json!(1), &json!(0))
    );
    for (host, player) in [(&home, &lea), (&tablet, &there)] {
        for query in [String::new(), format!("profile={player}")] {
            assert_eq!(moves_of(host, &query).await, ["c4", "d4 d5", "e4 c5", "e4 e5"]);
        }
    }
}

async fn two_files_of_one_game_make_one_game_of_both_players(scratch: Scratch) {
    let (_scratch, Site { host: home, .. }) = Site::at_home().await;
    let (lea, tom) = (add_player(&home, "Léa").await, add_player(&home, "Tom").await);
    let game = home.new_game(json!({"silver": {"profile": lea}, "bronze": {"profile": tom}})).await;
    play(&home, &game, "f3 e5 g4 Qh4").await;
    let club = Site::start(&scratch, Config::default()).await.host;
    let mut ids = Vec::new();
    for player in [&lea, &tom] {
        ids.push(import(&club, &export(&home, player).await).await["id"].take());
    }
    let everyone = home.get("/api/household/export").await.ok();
    assert_eq!(import(&club, &everyone).await["newGames"], 0);
    assert_eq!(names(&club).await, ["Léa", "Tom"]);
    let list = club.get("/api/games").await.ok()["games"].take();
    let players = &list[0]["players"];
    assert_eq!([&players["silver"]["profile"], &players["bronze"]["profile"]], [&ids[0], &ids[1]]);
    assert_eq!(list.as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_namesake_is_merged_and_a_known_player_copied_only_when_asked() {
    let (_scratch, Site { host: home, .. }) = Site::at_home().await;
    let (_scratch, Site { host: club, .. }) = Site::at_home().await;
    let (lea, _) = (add_player(&home, "Léa").await, add_player(&club, "LÉA").await);
    let file = export(&home, &lea).await;
    let import = async |host: &Client, query| {
        host.post(&format!("/api/profiles/import{query}"), file.clone()).await
    };
    import(&club, "?known=ask").await.refused(409, "same-name");
    assert_eq!(import(&club, "").await.ok()["name"], "Léa 2");
    import(&home, "?known=ask").await.refused(409, "already-here");
    assert_eq!(import(&home, "?known=copy").await.ok()["name"], "Léa 2");
    assert_eq!(import(&home, "").await.ok()["id"], lea);

    let (_scratch, Site { host: tablet, .. }) = Site::at_home().await;
    let there = add_player(&tablet, "Léa").await;
    assert_eq!(import(&tablet, "?known=merge").await.ok()["id"], there);
    let back = home.post("/api/profiles/import", export(&tablet, &there).await).await.ok();
    assert_eq!(back["id"], lea, "once merged, they are known for one player");
}

async fn an_erased_name_leaves_copies_and_games_where_it_was_typed(scratch: Scratch) {
    let host = Site::start(&scratch, Config::default()).await.host;
    let (erased, tom) = (add_player(&host, "Théodwyn").await, add_player(&host, "Tom").await);
    let mut paths = Vec::new();
    for silver in [json!({"profile": erased}), json!({"name": "théodwyn"})] {
        paths.push(host.new_game(json!({"silver": silver, "bronze": {"profile": tom}})).await);
        play(&host, paths.last().unwrap(), "e4").await;
    }
    let last_friend = json!({"settings": {"friend": "Théodwyn"}});
    host.send_json("PATCH", &format!("/api/profiles/{tom}"), last_friend).await.unwrap().ok();
    let pgn = host.get(&format!("{}/pgn", paths[0])).await.body;
    host.with("anneau-player", &tom).send("POST", "/api/kept", pgn.as_bytes()).await.unwrap().ok();
    host.post("/api/profiles/import?known=copy", export(&host, &tom).await).await.ok();

    host.delete(&format!("/api/profiles/{erased}")).await.ok();
    let mut shown =
        host.get("/api/household/export").await.body + &host.get("/api/games").await.body;
    for (_, path) in games(&host, "").await {
        shown += &host.get(&path).await.body;
    }
    assert_eq!(moves_of(&host, "").await, ["e4"; 4]);
    for name in ["anneau.db", "anneau.db-wal"] {
        shown += &String::from_utf8_lossy(&std::fs::read(scratch.file(name)).unwrap_or_default());
    }
    assert!(shown.contains("Tom") && !shown.contains("odwyn"));
}

async fn moves_go_on_while_a_large_player_is_imported_and_erased(scratch: Scratch) {
    const GAMES: usize = 600;
    let site = Site::start(&scratch, Config::default()).await;
    let (host, guest) = (&site.host, site.guest().await);
    let lea = add_player(host, "Léa").await;
    play(host, &host.new_game(json!({"silver": {"profile": lea}})).await, "e4").await;
    let mut file = export(host, &lea).await;
    let mut game = file["games"][0].clone();
    let numbered = (1..GAMES).map(|number| {
        game["id"] = format!("{number:012}").into();
        game.clone()
    });
    file["games"].as_array_mut().unwrap().extend(numbered);

    let (other, store) = (guest.new_game(json!({})).await, &site.store);
    let count = async || {
        store.count_games(Owner::Household(&anneau_game::HOST), 9999).await.unwrap() as usize
    };
    let move_halfway = async |from: usize, version, text| {
        while count().await == from {}
        guest.play(&other, version, text).await.ok();
        assert!((2..GAMES).contains(&count().await), "the move waited for the end");
    };
    tokio::join!(import(host, &file), move_halfway(1, 0, "e4"));
    let path = format!("/api/profiles/{lea}");
    tokio::join!(host.delete(&path), move_halfway(GAMES, 1, "e5")).0.ok();
    assert_eq!(count().await, 0);
}

#[tokio::test]
async fn a_guest_imports_her_own_games_and_thousands_of_puzzles() {
    let (_scratch, site) = Site::shared().await;
    let (game, guest) = site.shared_game(json!({})).await;
    site.host.play(&game, 0, "e4").await.ok();
    site.host.delete(&game).await.ok();
    let profile = current_profile(&guest).await;
    let mut file = guest.get(&format!("{profile}/export")).await.ok();
    let row = |n| json!({"kind": "puzzle", "key": format!("{n:016}"), "value": {"at": 1}, "updatedAt": 1});
    file["progress"] = (0..2500).map(row).collect();
    guest.delete(&profile).await.ok();
    let id = import(&guest, &file).await["id"].take();
    let carried = guest.get(&games(&guest, "").await[0].1).await.ok();
    assert_eq!(carried["players"]["silver"]["left"], false, "both chairs are now at her device");
    let rows = guest.get(&format!("/api/profiles/{}/progress", id.as_str().unwrap())).await.ok();
    assert_eq!(
        (rows.as_array().unwrap().len(), moves_of(&guest, "").await),
        (2500, vec!["e4".into()])
    );
}

#[tokio::test]
async fn a_result_outlives_its_game_travels_once_and_goes_when_the_game_is_reopened() {
    let (_scratch, Site { host: home, .. }) = Site::at_home().await;
    let (_scratch, Site { host: tablet, .. }) = Site::at_home().await;
    let losses = async |host: &Client| {
        host.get("/api/opponents").await.ok()["opponents"][0]["losses"].take()
    };
    let lose = async |mut request: Value| {
        request["bronze"] = json!({"opponent": "hobbit"});
        let game = home.new_game(request).await;
        home.play(&game, 0, "e4").await.ok();
        anneau_testkit::eventually("it replies", async || {
            home.get(&game).await.ok()["version"] == 2
        })
        .await;
        command(&home, &game, json!({"type": "resign"})).await.ok();
        game
    };
    let (deleted, reopened) = (lose(json!({})).await, lose(json!({})).await);
    lose(json!({"fen": "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1"})).await;
    home.delete(&deleted).await.ok();
    assert_eq!(losses(&home).await, 2);

    let path = format!("{}/export", current_profile(&home).await);
    let before = home.get(&path).await.ok();
    import(&tablet, &before).await;
    assert_eq!(losses(&tablet).await, 2);
    command(&home, &reopened, json!({"type": "take-back"})).await.ok();
    import(&home, &before).await;
    import(&tablet, &home.get(&path).await.ok()).await;
    assert_eq!([losses(&home).await, losses(&tablet).await], [1, 1]);
}

#[tokio::test]
async fn the_date_of_the_last_copy_is_known_for_each_player() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let lea = add_player(&host, "Léa").await;
    let are_saved = async || {
        let players = host.get("/api/profiles").await.ok();
        [0, 1].map(|place| players[place]["savedAt"].is_i64())
    };
    assert_eq!(are_saved().await, [false, false]);
    export(&host, &lea).await;
    assert_eq!(are_saved().await, [false, true]);
    host.get("/api/household/export").await.ok();
    assert_eq!(are_saved().await, [true, true]);
}

#[tokio::test]
async fn an_old_result_outlasts_a_thousand_later_games() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let lost = host.new_game(json!({"bronze": {"opponent": "hobbit"}})).await;
    host.play(&lost, 0, "e4").await.ok();
    anneau_testkit::eventually("it replies", async || host.get(&lost).await.ok()["version"] == 2)
        .await;
    command(&host, &lost, json!({"type": "resign"})).await.ok();
    play(&host, &host.new_game(json!({})).await, "f3 e5 g4 Qh4").await;

    let mut file = host.get(&format!("{}/export", current_profile(&host).await)).await.ok();
    let games = file["games"].as_array_mut().unwrap();
    let mut later = games.iter().find(|it| !it.to_string().contains("hobbit")).unwrap().clone();
    games.extend((0..1001).map(|number| {
        later["id"] = format!("{number:012}").into();
        later.clone()
    }));
    assert_eq!(import(&host, &file).await["newGames"], 1001);
    assert_eq!(host.get("/api/opponents").await.ok()["opponents"][0]["losses"], 1);
}
