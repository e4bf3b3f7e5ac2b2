//! What happens to a SQLite file in a family's hands.

use std::fs;

use anneau_store::StoreError;
use anneau_testkit::eventually;

use crate::*;

#[tokio::test]
async fn a_copy_of_the_one_file_soon_holds_every_move() {
    let scratch = Scratch::sqlite();
    let store = open(&scratch).await;
    play(&store, &mut create(&store, at_home()).await, "e4 e5").await;
    let holds_it = async || fs::read(&scratch.place).unwrap().windows(4).any(|at| at == b"e7e5");
    eventually("the log is folded into the file", holds_it).await;
}

#[cfg(unix)]
#[tokio::test]
async fn no_move_is_acknowledged_into_a_file_that_lost_its_name() {
    for name in ["anneau.db", "anneau.db-wal"] {
        let scratch = Scratch::sqlite();
        let store = open(&scratch).await;
        let mut stored = create(&store, at_home()).await;
        play(&store, &mut stored, "e4").await;
        fs::rename(scratch.file(name), scratch.file("moved")).unwrap();
        fs::write(scratch.file(name), "").unwrap();
        let refused = store.submit(&mut stored, &TABLE, &moving(1, "e5"), 0).await;
        assert_eq!((refused.err(), stored.seq), (Some(StoreError::Gone), 1));
        assert_eq!(store.ping().await, Err(StoreError::Gone));
        store.close().await;
        fs::rename(scratch.file("moved"), scratch.file(name)).unwrap();
        assert_eq!(stored_moves(&open(&scratch).await, &stored.id).await, "e4", "{name}");
    }
}

/// Copies a file and its journal in the middle of a transaction, as a kill would leave them.
fn killed_while_creating_tables() -> Scratch {
    let (running, killed) = (Scratch::sqlite(), Scratch::sqlite());
    let connection = rusqlite::Connection::open(&running.place).unwrap();
    let spilling = "PRAGMA cache_size = 1; BEGIN; CREATE TABLE half (body TEXT);
                    INSERT INTO half VALUES (zeroblob(1000000))";
    connection.execute_batch(spilling).unwrap();
    for name in ["anneau.db", "anneau.db-journal"] {
        assert!(fs::copy(running.file(name), killed.file(name)).unwrap() > 0);
    }
    killed
}

#[tokio::test]
async fn a_kill_during_the_first_start_is_forgotten() {
    let scratch = killed_while_creating_tables();
    let store = open(&scratch).await;
    let id = create(&store, at_home()).await.id;
    assert_eq!(listed(&store, "home", None).await, [id]);
}

#[tokio::test]
async fn what_a_killed_backup_leaves_is_no_backup() {
    let scratch = killed_while_creating_tables();
    assert_eq!(database(&scratch).backup_source().await.err(), Some(StoreError::Foreign));
}

#[cfg(unix)]
#[tokio::test]
async fn a_file_that_was_there_is_kept_from_other_users() {
    use std::os::unix::fs::PermissionsExt;
    for (before, after) in [(0o644, 0o600), (0o666, 0o600), (0o660, 0o660)] {
        let scratch = Scratch::sqlite();
        fs::write(&scratch.place, "").unwrap();
        fs::set_permissions(&scratch.place, fs::Permissions::from_mode(before)).unwrap();
        let _running = open(&scratch).await;
        for name in ["anneau.db", "anneau.db-wal", "anneau.db-shm"] {
            let mode = scratch.file(name).metadata().unwrap().permissions().mode();
            assert_eq!(mode & 0o777, after, "{name}");
        }
    }
}

#[tokio::test]
async fn a_name_erased_during_a_backup_leaves_the_log_once_it_ends() {
    let scratch = Scratch::sqlite();
    let store = open(&scratch).await;
    let player = add_player(&store, "home", "Théodwyn").await;
    let reading = database(&scratch).backup_source().await.unwrap();
    store.erase_profile(&player).await.unwrap();
    drop(reading);
    let lacks_it = |name| {
        !String::from_utf8_lossy(&fs::read(scratch.file(name)).unwrap()).contains("Théodwyn")
    };
    eventually("it is gone", async || lacks_it("anneau.db") && lacks_it("anneau.db-wal")).await;
}
