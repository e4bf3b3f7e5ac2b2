//! The time that clocks read, wake-ups, and what servers tell each other.

use anneau_game::{Denial, Status, TimeControl};
use anneau_store::{Heard, wall_millis};
use anneau_testkit::{Scratch, eventually, on_both_databases};

use crate::*;

on_both_databases!(
    time_stands_still_while_no_server_keeps_it,
    a_late_move_makes_the_flag_fall,
    a_terminal_counts_as_a_screen_for_a_moment,
    a_computers_turn_is_stored,
);

async fn running_game(store: &Store) -> StoredGame {
    let clock = Some(TimeControl { initial_ms: 60_000, increment_ms: 0 });
    let mut setup = at_home();
    setup.players.0.iter_mut().for_each(|player| player.clock = clock);
    let mut stored = create(store, setup).await;
    play(store, &mut stored, "e4").await;
    stored
}

async fn time_stands_still_while_no_server_keeps_it(scratch: Scratch) {
    let (store, world) = TestWorld::open(&scratch).await;
    let recorded = async || {
        let column = scratch.column("SELECT CAST(millis AS TEXT) FROM uptime").await;
        column[0].parse::<u64>().unwrap()
    };
    let asleep = store.uptime().await.unwrap();
    world.pass(20);
    asleep.beat().await.unwrap();
    assert_eq!(recorded().await, 0, "with no clock running, nothing is written");

    running_game(&store).await;
    world.pass(1000);
    asleep.beat().await.unwrap();
    assert!(recorded().await >= 1000);
    world.pass(1600);
    let frozen = asleep.now();
    world.pass(20);
    assert_eq!(asleep.now(), frozen);
    let restarted = store.uptime().await.unwrap();
    assert!(restarted.now() < frozen, "a new server starts from the last beat");
}

async fn a_late_move_makes_the_flag_fall(scratch: Scratch) {
    let store = open(&scratch).await;
    let mut stored = running_game(&store).await;
    assert_eq!(store.games_needing_a_screen(wall_millis()).await.unwrap(), [stored.id.clone()]);
    assert!(store.games_to_flag(59_999).await.unwrap().is_empty());
    assert_eq!(store.games_to_flag(60_000).await.unwrap(), [stored.id.clone()]);
    let late = store.submit(&mut stored, &TABLE, &moving(1, "e5"), 60_000).await;
    assert!(matches!(late, Ok(Err(Denial::GameOver))));
    let found = store.load_game(&stored.id).await.unwrap().unwrap();
    assert_eq!(found.game.status(), Status::OutOfTime);
    assert!(store.games_to_flag(60_000).await.unwrap().is_empty());
}

async fn a_terminal_counts_as_a_screen_for_a_moment(scratch: Scratch) {
    let store = open(&scratch).await;
    let id = running_game(&store).await.id;
    let before = wall_millis();
    assert_eq!(store.games_needing_a_screen(before).await.unwrap(), std::slice::from_ref(&id));
    store.show_in_terminal(&id).await.unwrap();
    let after = wall_millis();
    assert!(store.games_needing_a_screen(before.midpoint(after)).await.unwrap().is_empty());
    for date in [before - 2001, after + 2001] {
        assert_eq!(store.games_needing_a_screen(date).await.unwrap(), std::slice::from_ref(&id));
    }
}

async fn a_computers_turn_is_stored(scratch: Scratch) {
    let store = open(&scratch).await;
    let mut setup = at_home();
    setup.players.0[1].opponent = Some("hobbit".into());
    let mut stored = create(&store, setup).await;
    assert!(store.games_for_the_computer(wall_millis()).await.unwrap().is_empty());
    play(&store, &mut stored, "e4").await;
    assert_eq!(store.games_for_the_computer(wall_millis()).await.unwrap(), [stored.id]);
}

#[tokio::test]
async fn a_server_that_missed_its_beats_asks_the_others_the_time() {
    let Some(scratch) = Scratch::postgres().await else { return };
    let (store, world) = TestWorld::open(&scratch).await;
    let behind = store.uptime().await.unwrap();
    scratch.execute("UPDATE uptime SET millis = 900000").await;
    world.pass(1600);
    assert!(behind.agreed_now().await.unwrap() >= 900_000);
}

#[tokio::test]
async fn a_beat_adds_the_age_of_another_servers_last_one() {
    let Some(scratch) = Scratch::postgres().await else { return };
    let uptime = open(&scratch).await.uptime().await.unwrap();
    let a_beat_700_ms_old = "UPDATE uptime SET millis = 900000,
        written_at = extract(epoch FROM clock_timestamp()) * 1000 - 700";
    eventually("the age is added", async || {
        scratch.execute(a_beat_700_ms_old).await;
        uptime.beat().await.unwrap();
        uptime.now() >= 900_699
    })
    .await;
}

#[tokio::test]
async fn hints_are_heard_again_after_every_connection_is_cut() {
    let Some(scratch) = Scratch::postgres().await else { return };
    let (tell, _) = open(&scratch).await.notes().unwrap();
    let (_, mut heard) = open(&scratch).await.notes().unwrap();
    let cut = "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity
               WHERE datname = current_database() AND pid <> pg_backend_pid()";
    for note in ["before", "after"] {
        assert_eq!(heard.recv().await, Some(Heard::Connected));
        tell.send(note.into()).await.unwrap();
        assert_eq!(heard.recv().await, Some(Heard::Note(note.into())));
        scratch.execute(cut).await;
    }
}
