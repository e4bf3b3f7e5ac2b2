//! Profiles, and their files.

use anneau_testkit::on_both_databases;

use crate::*;

on_both_databases!(a_player_is_exported_erased_and_imported);

async fn patch(client: &Client, profile: &str, change: Value) -> Answer {
    client.send_json("PATCH", profile, change).await.unwrap()
}

/// The file of a player with a setting, some progress, and a timed game against a guest.
async fn exported(site: &Site) -> Answer {
    let profile = current_profile(&site.host).await;
    patch(&site.host, &profile, json!({"name": "Éowyn", "settings": {"lang": "fr"}})).await.ok();
    let pins = format!("{profile}/progress/refusal/pinned");
    site.host.send_json("PUT", &pins, json!({"count": 3})).await.unwrap().ok();
    let (game, _) = site.shared_game(with_clocks(3_600_000)).await;
    site.host.play(&game, 0, "e4").await.ok();
    site.host.get(&format!("{profile}/export")).await
}

async fn a_player_is_exported_erased_and_imported(scratch: Scratch) {
    let site = Site::start(&scratch, behind_a_proxy()).await;
    let (file, host) = (exported(&site).await, &site.host);
    assert!(file.header("content-disposition").ends_with("anneau-%C3%89%6F%77%79%6E.json"));
    for secret in [r#""household":""#, r#""tokenHash":""#] {
        assert!(!file.body.contains(secret), "{}", file.body);
    }
    host.delete(&current_profile(host).await).await.ok();
    assert_eq!(host.get("/api/games").await.ok()["games"], json!([]));
    assert!(!scratch.column("SELECT body FROM events").await.concat().contains("Éowyn"));

    let player = host.post("/api/profiles/import", file.json()).await.ok();
    assert_eq!((&player["name"], &player["settings"]), (&json!("Éowyn"), &json!({"lang": "fr"})));
    let id = player["id"].as_str().unwrap();
    let progress = host.get(&format!("/api/profiles/{id}/progress")).await.ok();
    assert_eq!(progress[0]["value"], json!({"count": 3}));
    let games = host.get(&format!("/api/games?profile={id}")).await.ok();
    let game = format!("/api/games/{}", games["games"][0]["id"].as_str().unwrap());
    assert_eq!(host.get(&game).await.ok()["clocks"]["paused"], "away");
    assert_eq!(host.play(&game, 1, "e5").await.ok()["sans"], json!(["e4", "e5"]));
}

#[tokio::test]
async fn a_file_is_imported_as_editors_save_it_or_refused_whole() {
    let (_scratch, site) = Site::shared().await;
    let file = exported(&site).await.body;
    let import =
        async |bytes: &[u8]| site.host.send("POST", "/api/profiles/import", bytes).await.unwrap();
    let refused = [
        (file[..file.len() / 2].to_owned(), "profile-cut-short"),
        ("1. e4 e5".into(), "not-a-profile"),
        (file.replace(r#""version":2"#, r#""version":3"#), "newer-profile"),
        (file.replace("e2e4", "e2e5"), "broken-profile-game"),
        (file.replace("pinned", "\\u0000"), "name-unreadable"),
    ];
    for (text, code) in refused {
        import(text.as_bytes()).await.refused(422, code);
    }
    let misspelt = import(file.replace(r#""moved""#, "\n\nmoved").as_bytes()).await;
    assert!(misspelt.refused(422, "damaged-profile").contains("at line 3, column 1."));
    assert_eq!(site.host.get("/api/profiles").await.ok().as_array().unwrap().len(), 1);

    let marked = format!("\u{feff}{file}\r\n");
    let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [marked.into_bytes(), little, big] {
        assert_eq!(import(&bytes).await.ok()["name"], "Éowyn");
    }
}

#[tokio::test]
async fn each_device_remembers_its_player_and_settings_are_merged() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let first = current_profile(&host).await;
    let id = host.post("/api/profiles", json!({"name": "Tom"})).await.ok()["id"].take();
    host.post("/api/session", json!({"profile": id})).await.ok();
    let toms = current_profile(&host).await;
    let game = host.new_game(json!({})).await;
    assert_eq!(host.get(&game).await.ok()["players"]["silver"]["name"], "Tom");

    patch(&host, &toms, json!({"settings": {"sound": false, "set": "classic"}})).await.ok();
    let merged = patch(&host, &toms, json!({"settings": {"set": null, "lang": "fr"}})).await.ok();
    assert_eq!(merged["settings"], json!({"sound": false, "lang": "fr"}));
    let too_much = json!({"settings": {"notes": "x".repeat(9000)}});
    patch(&host, &toms, too_much).await.refused(413, "too-much-to-keep");
    host.delete(&toms).await.ok();
    assert_eq!(current_profile(&host).await, first);
}

#[tokio::test]
async fn a_guest_keeps_little_and_sees_no_profile_of_the_host() {
    let (_scratch, site) = Site::shared().await;
    let (_, guest) = site.shared_game(json!({})).await;
    let players = &guest.get("/api/games").await.ok()["games"][0]["players"];
    assert!(players["silver"]["profile"].is_null() && players["bronze"]["profile"].is_string());

    let notes = format!("{}/progress/notes/a", current_profile(&guest).await);
    let long = json!("x".repeat(9000));
    guest.send_json("PUT", &notes, long).await.unwrap().refused(413, "too-much-to-keep");
    let mut file = guest.get(&format!("{}/export", current_profile(&guest).await)).await.json();
    file["games"] = vec![file["games"][0].take(); 20_001].into();
    guest.post("/api/profiles/import", file).await.refused(422, "too-many-games");
}

#[tokio::test]
async fn a_damaged_row_of_any_typed_kind_replaces_nothing() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    let profile = current_profile(&host).await;
    let put = async |row: &str, value| {
        host.send_json("PUT", &format!("{profile}/progress/{row}"), value).await.unwrap()
    };
    put("quest/journey", json!({"seen": ["shire"]})).await.ok();
    put("quest/journey", json!({"seen": 3})).await.refused(422, "broken-progress");
    for kind in "lesson quest refusal climb day review puzzle mistake puzzles".split(' ') {
        put(&format!("{kind}/a"), json!("text")).await.refused(422, "broken-progress");
    }
    let mut file = host.get(&format!("{profile}/export")).await.ok();
    assert_eq!(file["progress"][0]["value"], json!({"seen": ["shire"]}));
    file["progress"][0]["value"] = json!({"seen": 3});
    let refusal = host.post("/api/profiles/import", file).await;
    assert!(refusal.refused(422, "broken-progress").contains("quest/journey"));
    put("notes/a", json!("text")).await.ok();
}

#[tokio::test]
async fn a_request_is_its_named_players_else_the_sessions_else_the_oldests() {
    let (_scratch, Site { host, .. }) = Site::at_home().await;
    patch(&host, &current_profile(&host).await, json!({"name": "Léa"})).await.ok();
    let add =
        async |name| host.post("/api/profiles", json!({"name": name})).await.ok()["id"].take();
    let (tom, sam) = (add("Tom").await, add("Sam").await);
    let player = async |client: &Client| {
        client.get(&client.new_game(json!({})).await).await.ok()["players"]["silver"]["name"].take()
    };
    assert_eq!(player(&host).await, "Léa");
    host.post("/api/session", json!({"profile": tom})).await.ok();
    assert_eq!(player(&host).await, "Tom");
    let sams_tab = host.with("anneau-player", sam.as_str().unwrap());
    assert_eq!(player(&sams_tab).await, "Sam");
    host.delete(&format!("/api/profiles/{}", sam.as_str().unwrap())).await.ok();
    sams_tab.get("/api/puzzles/next").await.refused(404, "no-such-profile");
}
