use anneau_game::{Action, Command, Game, OfferKind, Setup, Status};
use anneau_rules::Side;

use crate::table::{Table, at_home, clock, setup};

fn rematch() -> Action {
    Action::Rematch { next_game: "next".into() }
}

#[test]
fn nobody_accepts_their_own_offer() {
    let offers = [
        (Action::OfferDraw, OfferKind::Draw),
        (Action::TakeBack, OfferKind::TakeBack),
        (Action::Swap, OfferKind::Swap),
        (Action::Pause, OfferKind::Pause),
        (rematch(), OfferKind::Rematch),
    ];
    for (action, kind) in offers {
        let mut table = Table::shared(clock(60, 0));
        table.play(if kind == OfferKind::Rematch { "f3 e5 g4 Qh4" } else { "e4" });
        let before = table.record.len();
        table.act("lea", action.clone()).unwrap();
        table.act("lea", action).unwrap();
        assert_eq!(table.act("lea", Action::Accept(kind)), Err("no-such-offer"));
        assert_eq!(table.act("stranger", Action::Accept(kind)), Err("no-seat"));
        assert_eq!((table.record.len(), table.game.offer().unwrap().kind), (before + 1, kind));
        table.act("tom", Action::Accept(kind)).unwrap();
        assert_eq!((table.record.len(), table.game.offer()), (before + 2, None));
    }
}

#[test]
fn a_draw_offer_outlives_its_makers_move_but_not_the_reply() {
    let mut table = Table::shared(None);
    table.act("lea", Action::OfferDraw).unwrap();
    table.play("e4");
    assert!(table.game.offer().is_some());
    table.play("e5");
    assert_eq!(table.act("tom", Action::Accept(OfferKind::Draw)), Err("no-such-offer"));
}

#[test]
fn two_offers_that_cross_are_an_agreement() {
    let mut table = Table::shared(None);
    table.act("lea", Action::OfferDraw).unwrap();
    table.act("tom", Action::OfferDraw).unwrap();
    assert_eq!((table.game.status(), table.game.winner()), (Status::Agreement, None));
}

#[test]
fn a_yes_to_one_offer_is_not_a_yes_to_the_one_that_replaced_it() {
    let mut table = Table::shared(None);
    table.play("e4");
    table.act("lea", Action::TakeBack).unwrap();
    table.act("lea", Action::OfferDraw).unwrap();
    assert_eq!(table.act("tom", Action::Accept(OfferKind::TakeBack)), Err("no-such-offer"));
    table.act("tom", Action::Decline).unwrap();
    assert_eq!((table.game.offer(), table.game.status()), (None, Status::Playing));
}

#[test]
fn a_take_back_returns_to_the_turn_of_whoever_asked() {
    for (asker, other, left) in [("lea", "tom", ""), ("tom", "lea", "e4")] {
        let mut table = Table::shared(None);
        table.play("e4 e5");
        table.act(asker, Action::TakeBack).unwrap();
        table.act(other, Action::Accept(OfferKind::TakeBack)).unwrap();
        assert_eq!(table.sans(), left);
    }
    let mut table = Table::shared(None);
    table.play("e4");
    assert_eq!(table.act("tom", Action::TakeBack), Err("nothing-to-take-back"));
}

#[test]
fn a_take_back_sent_twice_undoes_one_move_and_reopens_the_game() {
    let mut table = Table::one_device(None);
    table.play("f3 e5 g4 Qh4");
    for _ in 0..2 {
        let command = Command::Act { version: 4, action: Action::TakeBack };
        table.submit(&at_home("lea"), command).unwrap();
    }
    assert_eq!((table.sans().as_str(), table.game.status()), ("f3 e5 g4", Status::Playing));
}

#[test]
fn a_resignation_crosses_a_move_but_a_take_back_does_not() {
    let mut table = Table::shared(None);
    table.play("e4 e5");
    let mut late = |action| table.submit(&at_home("lea"), Command::Act { version: 1, action });
    assert_eq!(late(Action::TakeBack), Err("stale-version"));
    assert_eq!(late(Action::Resign), Ok(()));
    assert_eq!(late(Action::Resign), Ok(()));
    assert_eq!(table.act("tom", Action::Resign), Err("game-over"));
    assert_eq!(table.game.winner(), Some(Side::Bronze));
}

#[test]
fn resigning_to_a_lone_king_is_a_draw_that_names_who_resigned() {
    let fen = Some("k7/q7/8/8/8/8/8/4K3 w - - 0 1".into());
    let mut table = Table::new(Setup { fen, ..setup("tom", None) });
    table.act("tom", Action::Resign).unwrap();
    assert_eq!((table.game.status(), table.game.winner()), (Status::Resignation, None));
    assert_eq!(table.game.situation().unwrap().picture.marks[0].square, "a8");
}

#[test]
fn the_computer_grants_all_but_a_draw() {
    let mut table = Table::against_the_computer();
    table.play("e4");
    assert_eq!(table.game.computer_to_move(), Some("hobbit"));
    assert_eq!(table.send_move("lea", 1, "e5"), Err("not-your-turn"));
    table.play("e5");
    assert_eq!(table.act("lea", Action::OfferDraw), Err("computer-plays-on"));
    table.act("lea", Action::TakeBack).unwrap();
    assert_eq!((table.sans().as_str(), table.game.computer_to_move()), ("", None));
    table.act("lea", Action::Swap).unwrap();
    assert_eq!(table.game.computer_to_move(), Some("hobbit"));
}

#[test]
fn a_rematch_follows_the_end_and_changes_the_armies() {
    let mut table = Table::shared(None);
    assert_eq!(table.act("lea", rematch()), Err("not-over"));
    table.play("f3 e5 g4 Qh4");
    table.act("lea", rematch()).unwrap();
    table.act("tom", Action::Rematch { next_game: "another".into() }).unwrap();
    assert_eq!(table.game.rematch(), Some(&"next".into()));
    assert_eq!(table.act("lea", Action::TakeBack), Err("game-over"));
    let next = Game::new(table.game.rematch_setup()).unwrap();
    assert_eq!((next.player(Side::Silver).name.as_str(), next.is_shared()), ("tom", true));
}

#[test]
fn endless_offers_are_stopped_but_the_game_can_be_finished() {
    let mut table = Table::shared(None);
    for _ in 0..2500 {
        table.act("lea", Action::OfferDraw).unwrap();
        table.act("tom", Action::Decline).unwrap();
    }
    assert_eq!(table.act("lea", Action::OfferDraw), Err("too-many-actions"));
    table.play("e4");
    table.act("lea", Action::Resign).unwrap();
}
