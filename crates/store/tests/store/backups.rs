use anneau_store::{Copied, Heard, StoreError};
use anneau_testkit::{Scratch, on_both_databases};

use crate::*;

on_both_databases!(
    a_backup_is_one_moment_in_one_file,
    a_sqlite_database_moves_in_only_where_nothing_would_be_lost,
);

/// One player, one lesson, and a game of two moves.
async fn fill(store: &Store) -> StoredGame {
    let profile = add_player(store, "home", "Éowyn").await;
    store.save_progress(&profile.id, "lesson", "rook", &3).await.unwrap();
    let mut stored = create(store, between(&profile, &profile)).await;
    play(store, &mut stored, "e4 e5").await;
    stored
}

async fn a_backup_is_one_moment_in_one_file(scratch: Scratch) {
    let (store, backup) = (open(&scratch).await, Scratch::sqlite());
    let mut stored = fill(&store).await;
    let snapshot = database(&scratch).backup_source().await.unwrap();
    play(&store, &mut stored, "Nf3").await;
    let copied = snapshot.save_to(backup.place.as_ref()).await;
    assert_eq!(copied, Ok(Copied { games: 1, profiles: 1 }));
    assert_eq!(backup.file("").read_dir().unwrap().count(), 1);
    let copy = open(&backup).await;
    assert_eq!(stored_moves(&copy, &stored.id).await, "e4 e5");
    assert_eq!(copy.profiles(&"home".into()).await, store.profiles(&"home".into()).await);
}

async fn a_sqlite_database_moves_in_only_where_nothing_would_be_lost(scratch: Scratch) {
    let (source, target) = (Scratch::sqlite(), open(&scratch).await);
    let mut stored = fill(&open(&source).await).await;
    let restore = async |replace| {
        database(&source).backup_source().await.unwrap().restore_into(&target, replace).await
    };
    restore(false).await.unwrap();
    play(&target, &mut stored, "Nf3").await;
    assert_eq!(listed(&target, "home", None).await, [stored.id.clone()]);
    let player = target.profiles(&"home".into()).await.unwrap().remove(0);
    assert_eq!(target.progress(&player.id, "lesson", "rook").await, Ok(Some(3)));
    assert_eq!(restore(false).await, Err(StoreError::NotEmpty));
    assert_eq!(stored_moves(&target, &stored.id).await, "e4 e5 Nf3");
    restore(true).await.unwrap();
    assert_eq!(stored_moves(&target, &stored.id).await, "e4 e5");
}

#[tokio::test]
async fn a_copy_that_lacks_even_its_last_byte_is_damaged() {
    let (source, backup) = (Scratch::sqlite(), Scratch::sqlite());
    fill(&open(&source).await).await;
    let snapshot = database(&source).backup_source().await.unwrap();
    snapshot.save_to(backup.place.as_ref()).await.unwrap();
    let whole = std::fs::read(&backup.place).unwrap();
    for missing in [1, 30, 4096] {
        std::fs::write(&backup.place, &whole[..whole.len() - missing]).unwrap();
        let read = database(&backup).backup_source().await.err();
        assert!(matches!(read, Some(StoreError::Damaged(_))), "{missing}: {read:?}");
        assert_eq!(Store::open(&database(&backup)).await.err(), read);
    }
}

#[tokio::test]
async fn nothing_is_restored_under_a_running_server() {
    let Some(scratch) = Scratch::postgres().await else { return };
    let (source, target) = (Scratch::sqlite(), open(&scratch).await);
    open(&source).await.close().await;
    let (_, mut heard) = target.notes().unwrap();
    assert_eq!(heard.recv().await, Some(Heard::Connected));
    let snapshot = database(&source).backup_source().await.unwrap();
    assert_eq!(snapshot.restore_into(&target, true).await, Err(StoreError::InUse));
}
