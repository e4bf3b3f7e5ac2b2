use anneau_game::{Action, Event, Game, GameSetup, ImpossibleEvent, Odds, SetupError, Status};
use anneau_rules::Side;

use crate::table::{Table, setup};

#[test]
fn a_move_is_judged_by_seat_repeat_version_ending_turn_and_rules_in_that_order() {
    let mut table = Table::shared(None);
    table.play("f3");
    assert_eq!(table.send_move("stranger", 0, "f3"), Err("no-seat"));
    assert_eq!(table.send_move("lea", 0, "f2f3"), Ok(()));
    assert_eq!(table.send_move("lea", 0, "a1a5"), Err("stale-version"));
    assert_eq!(table.send_move("tom", 2, "e5"), Err("stale-version"));
    assert_eq!(table.send_move("lea", 1, "a1a5"), Err("not-your-turn"));
    assert_eq!(table.send_move("tom", 1, "a8a5"), Err("illegal-move"));
    table.play("e5 g4 Qh4");
    assert_eq!(table.send_move("tom", 3, "Qh4"), Ok(()));
    assert_eq!(table.send_move("tom", 4, "a8a5"), Err("game-over"));
    assert_eq!(table.sans(), "f3 e5 g4 Qh4#");
    assert_eq!((table.game.status(), table.game.winner()), (Status::Checkmate, Some(Side::Bronze)));
}

#[test]
fn a_late_copy_of_a_move_that_was_taken_back_does_not_play_it_again() {
    let mut table = Table::one_device(None);
    table.play("e4");
    table.act("lea", Action::TakeBack).unwrap();
    assert_eq!(table.send_move("lea", 0, "e4"), Ok(()));
    assert_eq!((table.sans().as_str(), table.game.version()), ("", 2));
}

#[test]
fn a_third_repetition_may_be_claimed_and_a_fifth_ends_the_game() {
    const LAP: &str = "Nf3 Nf6 Ng1 Ng8";
    let mut table = Table::shared(None);
    table.play(LAP);
    assert_eq!(table.act("lea", Action::ClaimDraw), Err("nothing-to-claim"));
    table.play(LAP);
    let mut going_on = Table { game: table.game.clone(), now: 0, record: Vec::new() };
    table.act("lea", Action::ClaimDraw).unwrap();
    assert_eq!(table.game.status(), Status::ThreefoldRepetition);
    assert_eq!(table.game.situation().unwrap().picture.arrows.len(), 4);
    going_on.play(LAP);
    going_on.play(LAP);
    assert_eq!(going_on.game.status(), Status::FivefoldRepetition);
}

#[test]
fn odds_remove_a_piece_and_its_castling_right() {
    let mut setup = setup("tom", None);
    setup.players.0[0].odds = Some(Odds::Rook);
    setup.players.0[1].odds = Some(Odds::Queen);
    let game = Game::new(setup.clone()).unwrap();
    assert_eq!(game.position().fen(), "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
    let begun = GameSetup { moves: vec!["e4".into()].into(), ..setup };
    assert!(matches!(Game::new(begun), Err(SetupError::OddsNeedUsualStart)));
}

#[test]
fn events_that_do_not_fit_are_refused() {
    let illegal = Event::Moved { uci: "e2e5".into(), at: 0, left: None };
    for event in [illegal, Event::TookBack { plies: 1, at: 0 }] {
        assert_eq!(Table::shared(None).game.apply(&[event]), Err(ImpossibleEvent));
    }
}

#[test]
fn only_a_game_played_from_the_start_with_one_army_counts() {
    let from = |fen: &str| Table::new(GameSetup { fen: Some(fen.into()), ..setup("lea", None) });
    assert!(from("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1").game.is_practice());
    assert!(!from("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1").game.is_practice());
    assert!(
        Table::new(GameSetup { moves: vec!["e4".into()].into(), ..setup("lea", None) })
            .game
            .is_practice()
    );
    let mut with_odds = setup("lea", None);
    with_odds.players.0[1].odds = Some(Odds::Queen);
    assert!(Table::new(with_odds).game.is_practice());

    let mut table = Table::against_the_computer();
    table.act("lea", Action::Swap).unwrap();
    table.play("f3 e5 g4");
    assert!(!table.game.is_practice());
    table.act("lea", Action::Swap).unwrap();
    assert!(table.game.is_practice());
}
