use std::fs;

use anneau_store::StoreError;
use anneau_testkit::{Scratch, on_both_databases};
use futures_util::future::join_all;

use crate::*;

on_both_databases!(
    several_programs_may_create_the_schema_at_once,
    a_newer_database_is_left_untouched,
    another_programs_database_is_left_untouched,
);

/// Also checks that a SQLite file keeps every byte.
async fn refusal(scratch: &Scratch) -> StoreError {
    let before = fs::read(&scratch.place).ok();
    let error = Store::open(&database(scratch)).await.err().expect("it was opened");
    assert!(fs::read(&scratch.place).ok() == before, "the file was changed");
    error
}

async fn several_programs_may_create_the_schema_at_once(scratch: Scratch) {
    join_all((0..3).map(|_| open(&scratch))).await;
    let applied = "SELECT CAST(version AS TEXT) FROM anneau_schema ORDER BY anneau_schema.version";
    let applied = scratch.column(applied).await;
    let each_once: Vec<_> = (1..=applied.len().max(2)).map(|version| version.to_string()).collect();
    assert_eq!(applied, each_once);
}

async fn a_newer_database_is_left_untouched(scratch: Scratch) {
    open(&scratch).await.close().await;
    scratch.execute("INSERT INTO anneau_schema VALUES (99)").await;
    assert_eq!(refusal(&scratch).await, StoreError::Newer(99));
}

async fn another_programs_database_is_left_untouched(scratch: Scratch) {
    scratch.execute("CREATE TABLE recipes (name TEXT)").await;
    assert_eq!(refusal(&scratch).await, StoreError::Foreign);
}

#[tokio::test]
async fn a_damaged_file_is_left_untouched() {
    let sound = Scratch::sqlite();
    let store = open(&sound).await;
    create(&store, at_home()).await;
    store.close().await;
    let whole = fs::read(&sound.place).unwrap();
    let mut scribbled = whole.clone();
    scribbled[whole.len() / 2..].fill(0x55);
    let text = b"[Event \"Not a database\"]\n\n1. e4 *\n".to_vec();
    for bytes in [text, whole[..whole.len() / 2].to_vec(), scribbled, vec![0; 8192]] {
        let scratch = Scratch::sqlite();
        fs::write(&scratch.place, bytes).unwrap();
        assert!(matches!(refusal(&scratch).await, StoreError::Damaged(_)));
    }
    sound.execute("DROP TABLE invitations").await;
    assert_eq!(refusal(&sound).await, StoreError::Damaged("no table invitations".into()));
}

#[tokio::test]
async fn any_file_name_will_do() {
    let scratch = Scratch::sqlite();
    let path = scratch.file("new folder/Éowyn 100% #1?mode=memory");
    Store::open(&Database::Sqlite(path.clone())).await.unwrap().close().await;
    assert!(path.metadata().unwrap().len() > 0);
}
