//! A backup of schema 2 and a player's file of version 1, as the release that wrote them left them.

use anneau_testkit::on_both_databases;

use crate::*;

const BACKUP: &[u8] = include_bytes!("../released/backup.db");
const PLAYER: &[u8] = include_bytes!("../released/player.json");

on_both_databases!(the_backup_is_restored_and_her_file_adds_nothing_to_it, her_file_opens_whole);

/// Her games, kept games, losses to the first captain, and the keys of her reviews.
async fn summary(host: &Client, id: &str) -> (usize, usize, Value, Vec<usize>) {
    let her = host.with("anneau-player", id);
    let length = |list: &Value| list.as_array().unwrap().len();
    let reviews = her.get(&format!("/api/profiles/{id}/progress?kind=review")).await.ok();
    let reviews = reviews.as_array().unwrap().iter().map(|row| row["key"].as_str().unwrap().len());
    (
        length(&her.get(&format!("/api/games?profile={id}")).await.ok()["games"]),
        length(&her.get("/api/kept").await.ok()),
        her.get("/api/opponents").await.ok()["opponents"][0]["losses"].take(),
        reviews.collect(),
    )
}

async fn the_backup_is_restored_and_her_file_adds_nothing_to_it(scratch: Scratch) {
    let backup = Scratch::sqlite();
    std::fs::write(&backup.place, BACKUP).unwrap();
    let store = Store::open(&Database::new(&scratch.place)).await.unwrap();
    let source = Database::new(&backup.place).backup_source().await.unwrap();
    source.restore_into(&store, false).await.unwrap();
    let host = Site::start(&scratch, Config::default()).await.host;
    let players = host.get("/api/profiles").await.ok();
    let lea = players.as_array().unwrap().iter().find(|it| it["name"] == "Léa").unwrap();
    let id = lea["id"].as_str().unwrap();
    assert_eq!(summary(&host, id).await, (5, 1, json!(1), vec![12, 12]));
    let again = host.send("POST", "/api/profiles/import", PLAYER).await.unwrap().ok();
    assert_eq!((&again["id"], &again["newGames"]), (&lea["id"], &json!(0)));
    assert_eq!(summary(&host, id).await, (5, 1, json!(1), vec![12, 12]));
}

async fn her_file_opens_whole(scratch: Scratch) {
    let host = Site::start(&scratch, Config::default()).await.host;
    let lea = host.send("POST", "/api/profiles/import", PLAYER).await.unwrap().ok();
    let found = summary(&host, lea["id"].as_str().unwrap()).await;
    assert_eq!(found, (5, 1, json!(1), vec![12, 12]));
}

#[tokio::test]
async fn a_row_that_it_took_unchecked_stops_no_file() {
    let (scratch, Site { host, .. }) = Site::at_home().await;
    let mut file: Value = serde_json::from_slice(PLAYER).unwrap();
    let row = json!({"kind": "quest", "key": "mine", "value": 3, "updatedAt": 0});
    file["progress"].as_array_mut().unwrap().push(row);
    let lea = host.post("/api/profiles/import", file).await.ok();
    let id = lea["id"].as_str().unwrap();

    let store = Store::open(&Database::new(&scratch.place)).await.unwrap();
    store.save_progress(&id.into(), "quest", "mine", &3).await.unwrap();
    let file = host.get(&format!("/api/profiles/{id}/export")).await.ok();
    assert_eq!(host.post("/api/profiles/import", file).await.ok()["id"], id);
}
