//! What the first release stored must open for ever.

use anneau_game::HOST;
use anneau_game::Status;
use anneau_testkit::{Scratch, on_both_databases};

use crate::*;

const VERSION_1: &str = include_str!("../version-1.sql");

on_both_databases!(its_database_opens_and_play_goes_on, its_backup_is_restored);

async fn its_database_opens_and_play_goes_on(scratch: Scratch) {
    scratch.execute(VERSION_1).await;
    check(&open(&scratch).await).await;
}

async fn its_backup_is_restored(scratch: Scratch) {
    let (backup, store) = (Scratch::sqlite(), open(&scratch).await);
    backup.execute(VERSION_1).await;
    database(&backup).backup_source().await.unwrap().restore_into(&store, false).await.unwrap();
    check(&store).await;
}

/// Catches an edit to the first migration, which databases that exist would never get.
#[tokio::test]
async fn an_upgraded_database_has_the_same_shape_as_a_new_one() {
    let (old, new) = (Scratch::sqlite(), Scratch::sqlite());
    old.execute(VERSION_1).await;
    let shape = async |scratch| {
        open(scratch).await.close().await;
        let sql = "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name";
        scratch.column(sql).await.concat().split_whitespace().collect::<String>()
    };
    assert_eq!(shape(&old).await, shape(&new).await);
}

async fn check(store: &Store) {
    let player = store.profiles(&HOST).await.unwrap().remove(0);
    assert_eq!((&*player.name, player.settings["lang"].as_str()), ("Éowyn", Some("fr")));
    assert_eq!(store.count_progress(&player.id).await, Ok(1));
    let (ids, mut games) = (listed(store, &player.id, None).await, Vec::new());
    for id in &ids {
        games.push(store.load_game(id).await.unwrap().unwrap());
    }
    let told: Vec<_> = games
        .iter()
        .map(|stored| (stored.game.line().sans().join(" "), stored.game.status()))
        .collect();
    let expected = [
        ("a8=R+ Kd7", Status::Playing),
        ("d4", Status::Playing),
        ("e4 e5", Status::Resignation),
        ("f3 e5 g4 Qh4#", Status::Checkmate),
    ];
    assert_eq!(told, expected.map(|(moves, status)| (moves.to_owned(), status)));
    assert_eq!(games[2].game.rematch(), Some(&ids[1]));
    assert!(games[1].game.is_shared() && games[1].game.running_clock().is_some());
    play(store, &mut games[1], "d5").await;
    assert_eq!(stored_moves(store, &ids[1]).await, "d4 d5");
}
