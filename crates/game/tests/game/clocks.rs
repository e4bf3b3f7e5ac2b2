use anneau_game::{Action, Command, Game, GameSetup, OfferKind, Pause, SetupError, Status};
use anneau_rules::Side;

use crate::table::{Table, clock, setup};

#[test]
fn nothing_runs_before_the_first_move_and_then_only_the_movers_clock() {
    let mut table = Table::shared(clock(60, 2));
    table.wait(500_000);
    assert_eq!((table.times(), table.game.flag_at()), ([60_000, 60_000], None));
    table.play("e4");
    table.wait(7000);
    assert_eq!(table.times(), [62_000, 53_000]);
    table.play("e5");
    table.wait(1500);
    assert_eq!(table.times(), [60_500, 55_000]);
}

#[test]
fn one_player_may_have_no_clock() {
    let mut setup = setup("tom", None);
    setup.players.0[0].clock = clock(10, 0);
    let mut table = Table::new(setup);
    table.play("e4");
    table.wait(500_000);
    assert_eq!((table.game.running_clock(), table.game.flag_at()), (None, None));
    table.play("e5");
    assert_eq!(table.game.running_clock(), Some(Side::Silver));
    assert_eq!(table.game.time_left(Side::Bronze, table.now), None);
}

#[test]
fn lag_is_forgiven_up_to_a_second_and_only_between_two_devices() {
    let cases = [("tom", 300, 55_300), ("tom", 4000, 56_000), ("lea", 300, 55_000)];
    for (bronze, lag, left) in cases {
        let mut table = Table::new(setup(bronze, clock(60, 0)));
        table.play("e4");
        table.wait(5000);
        table.try_move("e5", lag).unwrap();
        assert_eq!(table.times()[1], left, "{bronze} {lag}");
    }
}

#[test]
fn a_move_sent_in_time_counts_though_it_arrives_late() {
    let mut table = Table::shared(clock(10, 0));
    table.play("e4");
    assert_eq!(table.game.flag_at(), Some(11_000));
    table.wait(10_200);
    assert_eq!(table.try_move("e5", 100), Err("game-over"));
    assert_eq!(table.try_move("e5", 300), Ok(()));
    assert_eq!(table.times()[1], 100);
}

#[test]
fn a_flag_falls_at_zero_and_not_before() {
    let mut table = Table::one_device(clock(10, 0));
    table.play("e4");
    table.wait(9999);
    table.referee(Command::Flag);
    assert_eq!(table.game.status(), Status::Playing);
    table.wait(1);
    assert_eq!(table.act("lea", Action::Pause), Err("game-over"));
    table.referee(Command::Flag);
    assert_eq!((table.game.status(), table.game.winner()), (Status::OutOfTime, Some(Side::Silver)));
    assert_eq!((table.game.running_clock(), table.game.flag_at()), (None, None));
}

#[test]
fn a_lone_king_does_not_win_on_time() {
    let fen = Some("k7/q7/8/8/8/8/8/4K3 w - - 0 1".into());
    let mut table = Table::new(GameSetup { fen, ..setup("tom", clock(10, 0)) });
    table.play("Ke2");
    table.wait(11_000);
    table.referee(Command::Flag);
    assert_eq!((table.game.status(), table.game.winner()), (Status::OutOfTime, None));
    let told = table.game.situation().unwrap().phrases;
    let ids: Vec<_> = told.iter().map(|phrase| &phrase.id).collect();
    assert_eq!(ids, ["ending-out-of-time", "ending-cannot-mate", "ending-draw"]);
}

#[test]
fn a_shared_pause_needs_both_players_and_either_ends_it() {
    let mut table = Table::shared(clock(60, 0));
    table.play("e4");
    table.act("tom", Action::Pause).unwrap();
    table.wait(1000);
    table.act("lea", Action::Accept(OfferKind::Pause)).unwrap();
    table.wait(500_000);
    assert_eq!(table.try_move("e5", 0), Err("paused"));
    table.act("lea", Action::Resume).unwrap();
    table.wait(1000);
    assert_eq!(table.times(), [60_000, 58_000]);
    assert_eq!(Table::shared(None).act("lea", Action::Pause), Err("no-clock"));
}

#[test]
fn only_a_one_device_game_stops_when_its_page_closes() {
    for (bronze, left) in [("lea", 58_000), ("tom", 28_000)] {
        let mut table = Table::new(setup(bronze, clock(60, 0)));
        table.play("e4");
        table.wait(1000);
        table.referee(Command::Leave);
        table.wait(30_000);
        table.referee(Command::Return);
        table.wait(1000);
        assert_eq!(table.times()[1], left, "{bronze}");
    }
}

#[test]
fn opening_the_page_does_not_end_a_pause_that_was_asked_for() {
    let mut table = Table::one_device(clock(60, 0));
    table.play("e4");
    table.act("lea", Action::Pause).unwrap();
    table.referee(Command::Leave);
    table.referee(Command::Return);
    assert_eq!(table.game.paused(), Some(Pause::Asked));
}

#[test]
fn a_take_back_returns_the_time_and_the_increment() {
    let mut table = Table::one_device(clock(60, 5));
    table.play("e4");
    table.wait(10_000);
    table.play("e5");
    table.wait(3000);
    table.act("lea", Action::TakeBack).unwrap();
    assert_eq!((table.times(), table.game.running_clock()), ([65_000, 60_000], Some(Side::Bronze)));
    table.act("lea", Action::TakeBack).unwrap();
    assert_eq!((table.times(), table.game.running_clock()), ([60_000, 60_000], None));
}

#[test]
fn each_player_keeps_their_clock_when_sides_are_swapped() {
    let mut table = Table::one_device(clock(60, 0));
    table.play("e4");
    table.wait(20_000);
    table.act("lea", Action::Swap).unwrap();
    table.wait(1000);
    assert_eq!(table.times(), [40_000, 59_000]);
}

#[test]
fn a_clock_stays_within_its_range() {
    for clock in [clock(0, 5), clock(8 * 86_400, 0), clock(60, 86_401)] {
        assert!(matches!(Game::new(setup("tom", clock)), Err(SetupError::ClockOutOfRange)));
    }
}

#[test]
fn each_move_keeps_the_time_that_its_player_had_left() {
    let begun = GameSetup { moves: vec!["e4".into()].into(), ..setup("lea", clock(60, 1)) };
    let mut table = Table::new(begun);
    for text in ["e5", "Nf3", "Nc6"] {
        table.wait(4000);
        table.play(text);
    }
    table.act("lea", Action::TakeBack).unwrap();
    assert_eq!(table.game.clocks_after_moves(), [None, Some(61_000), Some(57_000)]);
}
