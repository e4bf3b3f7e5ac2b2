use anneau_game::{Action, Denial};
use anneau_store::{ListPage, Profile, StoreError, random_id};
use anneau_testkit::{Scratch, on_both_databases};
use futures_util::future::join_all;

use crate::*;

on_both_databases!(
    a_game_is_found_again_by_another_process,
    of_two_moves_at_once_exactly_one_wins,
    a_stale_copy_catches_up_before_it_is_judged,
    lists_follow_play_and_come_in_pages,
    a_shared_game_lasts_until_both_households_delete_it,
    a_rematch_exists_as_soon_as_it_is_agreed,
    a_locked_database_refuses_a_move_and_then_takes_it,
    a_damaged_game_is_named_and_harms_no_other,
);

async fn a_game_is_found_again_by_another_process(scratch: Scratch) {
    let store = open(&scratch).await;
    let mut stored = create(&store, at_home()).await;
    play(&store, &mut stored, "e4 d5 exd5").await;
    act(&store, &mut stored, Action::TakeBack).await;
    let other = open(&scratch).await;
    let found = other.load_game(&stored.id).await.unwrap().unwrap();
    assert_eq!((found.seq, found.game.version()), (4, 4));
    assert_eq!(stored_moves(&other, &stored.id).await, "e4 d5");
    let seqs = other.latest_seqs(&[stored.id.clone(), random_id().into()]).await.unwrap();
    assert_eq!(seqs, [(stored.id, 4)]);
}

async fn of_two_moves_at_once_exactly_one_wins(scratch: Scratch) {
    let (one, other) = (&open(&scratch).await, &open(&scratch).await);
    let games = join_all((0..60).map(|_| create(one, at_home()))).await;
    let races =
        games.into_iter().zip([one, other].into_iter().cycle()).map(|(game, rival)| async move {
            let (mut ours, mut theirs) = (game.clone(), game);
            let (e4, d4) = (moving(0, "e4"), moving(0, "d4"));
            let (first, second) = tokio::join!(
                one.submit(&mut ours, &TABLE, &e4, 0),
                rival.submit(&mut theirs, &TABLE, &d4, 0)
            );
            let winner = match (first.unwrap(), second.unwrap()) {
                (Ok(()), Err(Denial::StaleVersion)) => "e4",
                (Err(Denial::StaleVersion), Ok(())) => "d4",
                both => panic!("{both:?}"),
            };
            assert_eq!(stored_moves(one, &ours.id).await, winner);
            assert_eq!(ours.game.moves(), theirs.game.moves());
        });
    join_all(races).await;
}

async fn a_stale_copy_catches_up_before_it_is_judged(scratch: Scratch) {
    let store = open(&scratch).await;
    let mut fresh = create(&store, at_home()).await;
    let (mut repeats, mut replies) = (fresh.clone(), fresh.clone());
    play(&store, &mut fresh, "e4").await;
    // Both writes share one commit, where the stale one must not crowd out the other.
    tokio::join!(play(&store, &mut repeats, "e4"), play(&store, &mut fresh, "e5"));
    store.submit(&mut replies, &TABLE, &moving(2, "Nf3"), 0).await.unwrap().unwrap();
    assert_eq!(stored_moves(&store, &fresh.id).await, "e4 e5 Nf3");
}

async fn lists_follow_play_and_come_in_pages(scratch: Scratch) {
    let (store, world) = TestWorld::open(&scratch).await;
    let mut games = Vec::new();
    for _ in 0..3 {
        games.push(create(&store, at_home()).await);
        world.pass(1);
    }
    play(&store, &mut games[1], "f3 e5 g4 Qh4").await;
    world.pass(1);
    play(&store, &mut games[0], "e4").await;
    let [first, mated, last] = [0, 1, 2].map(|index| games[index].id.clone());
    assert_eq!(listed(&store, "home", None).await, [first.clone(), mated.clone(), last.clone()]);
    assert_eq!(listed(&store, "home", Some(true)).await, std::slice::from_ref(&mated));
    assert!(listed(&store, "elsewhere", None).await.is_empty());

    let list_page =
        ListPage { owner: Owner::Household(&"home".into()), finished: None, after: None, limit: 2 };
    let page = store.list_games(list_page).await.unwrap();
    assert_eq!((page[1].summary.plies, page[1].summary.bronze.won), (4, true));
    let rest =
        store.list_games(ListPage { after: Some((page[1].rank, &page[1].id)), ..list_page }).await;
    assert!(matches!(&rest.unwrap()[..], [only] if only.id == last));

    act(&store, &mut games[1], Action::TakeBack).await;
    assert_eq!(listed(&store, "home", Some(false)).await.len(), 3);
}

async fn a_shared_game_lasts_until_both_households_delete_it(scratch: Scratch) {
    let store = open(&scratch).await;
    let setup = between(
        &Profile::new(random_id().into(), &"home".into(), "Léa"),
        &Profile::new(random_id().into(), &"away".into(), "Tom"),
    );
    let mut stored = create(&store, setup).await;
    assert!(!store.delete_game(&stored.id, &"stranger".into()).await.unwrap());
    assert!(store.delete_game(&stored.id, &"home".into()).await.unwrap());
    play(&store, &mut stored, "e4").await;
    assert!(listed(&store, "home", None).await.is_empty());
    assert_eq!(listed(&store, "away", None).await, [stored.id.clone()]);
    assert!(store.delete_game(&stored.id, &"away".into()).await.unwrap());
    let late = store.submit(&mut stored, &TABLE, &moving(1, "e5"), 0).await;
    assert!(matches!(late, Ok(Err(Denial::Deleted))));
    assert!(scratch.column("SELECT body FROM events").await.is_empty());
}

async fn a_rematch_exists_as_soon_as_it_is_agreed(scratch: Scratch) {
    let store = open(&scratch).await;
    let (mut stored, next_game) =
        (create(&store, at_home()).await, anneau_game::GameId::from(random_id()));
    act(&store, &mut stored, Action::Resign).await;
    act(&store, &mut stored, Action::Rematch { next_game: next_game.clone() }).await;
    act(&store, &mut stored, Action::Rematch { next_game: random_id().into() }).await;
    assert_eq!(listed(&store, "home", Some(false)).await, [next_game]);
}

async fn a_locked_database_refuses_a_move_and_then_takes_it(scratch: Scratch) {
    let store = open(&scratch).await;
    let mut stored = create(&store, at_home()).await;
    let refused = scratch.locked(store.submit(&mut stored, &TABLE, &moving(0, "e4"), 0)).await;
    assert_eq!((refused.err(), stored.seq), (Some(StoreError::Locked), 0));
    play(&store, &mut stored, "d4").await;
    assert_eq!(stored_moves(&store, &stored.id).await, "d4");
}

async fn a_damaged_game_is_named_and_harms_no_other(scratch: Scratch) {
    let store = open(&scratch).await;
    let (mut hurt, mut sound) = (create(&store, at_home()).await, create(&store, at_home()).await);
    play(&store, &mut hurt, "e4 e5").await;
    play(&store, &mut sound, "d4").await;
    scratch.execute("UPDATE events SET body = replace(body, 'e7e5', 'e7e4')").await;
    let expected = StoreError::Damaged(format!("game {:.8}, event 2", hurt.id));
    assert_eq!(store.load_game(&hurt.id).await.err(), Some(expected));
    assert_eq!(stored_moves(&store, &sound.id).await, "d4");
    assert!(store.delete_game(&hurt.id, &"home".into()).await.unwrap());
}
