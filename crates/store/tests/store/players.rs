use anneau_rules::Side;
use anneau_store::{Device, Profile, StoreError, random_id, wall_millis};
use anneau_testkit::{Scratch, on_both_databases};
use futures_util::future::join_all;

use crate::*;

on_both_databases!(
    a_household_gets_one_first_profile,
    updates_of_progress_at_once_all_count,
    an_erased_player_leaves_no_name_behind,
    revoking_keys_spares_other_households,
    a_code_expires_and_its_link_does_not,
);

async fn a_household_gets_one_first_profile(scratch: Scratch) {
    let store = open(&scratch).await;
    let home = "home".into();
    let answers = join_all((0..4).map(|_| store.profiles(&home))).await;
    assert!(answers.iter().all(|answer| answer == &answers[0]));
    let rename = |members: &mut Vec<Member>| {
        members[0].profile.name = "Robert'); DROP TABLE profiles; --".into();
        Ok::<_, StoreError>(members[0].profile.clone())
    };
    let renamed = store.edit_household(&"home".into(), rename).await.unwrap();
    assert_eq!(store.profiles(&"home".into()).await.unwrap(), [renamed]);
}

async fn updates_of_progress_at_once_all_count(scratch: Scratch) {
    let store = open(&scratch).await;
    let id = add_player(&store, "home", "Léa").await.id;
    let one_more = |count: Option<u32>| count.unwrap_or(0) + 1;
    join_all((0..6).map(|_| store.update_progress(&id, "refusal", "pinned", one_more))).await;
    store.save_progress(&id, "lesson", "rook", &"done").await.unwrap();
    assert_eq!(store.progress(&id, "refusal", "pinned").await, Ok(Some(6)));
    assert_eq!(store.progress::<u32>(&id, "lesson", "rook").await, Ok(None));
    assert_eq!(store.list_progress(&id, Some("lesson")).await.unwrap().len(), 1);
    assert_eq!(store.list_progress(&id, None).await.unwrap().len(), 2);
}

async fn an_erased_player_leaves_no_name_behind(scratch: Scratch) {
    let store = open(&scratch).await;
    let erased = add_player(&store, "home", "Éowyn").await;
    let (sister, friend) = (
        add_player(&store, "home", "Léa").await,
        Profile::new(random_id().into(), &"away".into(), "Tom"),
    );
    store.save_progress(&erased.id, "lesson", "rook", &3).await.unwrap();
    let alone = create(&store, between(&erased, &erased)).await;
    let mut with_sister = create(&store, between(&erased, &sister)).await;
    let with_friend = create(&store, between(&erased, &friend)).await;
    let deleted_earlier = create(&store, between(&erased, &friend)).await;
    store.delete_game(&deleted_earlier.id, &"home".into()).await.unwrap();

    assert_eq!(store.erase_profile(&erased).await.unwrap().len(), 4);
    assert!(store.load_game(&alone.id).await.unwrap().is_none());
    assert_eq!(listed(&store, "home", None).await, std::slice::from_ref(&with_sister.id));
    assert!(listed(&store, "away", None).await.contains(&with_friend.id));
    assert_eq!(store.count_progress(&erased.id).await, Ok(0));
    play(&store, &mut with_sister, "e4").await;
    assert_eq!(with_sister.game.player(Side::Silver).name, "");

    let mut kept = scratch.column("SELECT body FROM events UNION SELECT summary FROM games").await;
    let files = ["anneau.db", "anneau.db-wal"].map(|name| std::fs::read(scratch.file(name)));
    kept.extend(files.iter().flatten().map(|bytes| String::from_utf8_lossy(bytes).into_owned()));
    assert!(kept.concat().contains("Léa") && !kept.concat().contains("Éowyn"));
}

async fn revoking_keys_spares_other_households(scratch: Scratch) {
    let store = open(&scratch).await;
    let device = |name: &str| Device { id: name.into(), household: name.into(), profile: None };
    let chosen = Device { profile: Some("tom".into()), ..device("away") };
    for device in [&device("home"), &device("away"), &chosen] {
        store.save_device(device).await.unwrap();
    }
    store.revoke_keys(&"home".into()).await.unwrap();
    assert_eq!(store.device(&"home".into()).await, Ok(None));
    assert_eq!(store.device(&"away".into()).await, Ok(Some(chosen)));
}

async fn a_code_expires_and_its_link_does_not(scratch: Scratch) {
    let store = open(&scratch).await;
    let (old, new) = (create(&store, at_home()).await.id, create(&store, at_home()).await.id);
    let (past, future) = (wall_millis() - 1, wall_millis() + 3_600_000);
    assert_eq!(store.add_invitation(&old, "old link", "code", past).await, Ok(true));
    assert_eq!(store.game_of_code("code").await, Ok(None));
    assert_eq!(store.game_of_invitation("old link").await, Ok(Some(old.clone())));
    assert_eq!(store.add_invitation(&new, "new link", "code", future).await, Ok(true));
    assert_eq!(store.add_invitation(&old, "third link", "code", future).await, Ok(false));
    assert_eq!(store.game_of_code("code").await, Ok(Some(new.clone())));
    store.delete_invitations(&new).await.unwrap();
    assert_eq!(store.game_of_invitation("new link").await, Ok(None));
}
