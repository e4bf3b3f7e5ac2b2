use anneau_game::{Action, Actor, Command, Game, GameSetup, OfferKind, Status};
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
        table.play(if kind == OfferKind::Rematch { "f3 e5 g4 Qh4" } else { "e4 e5" });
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
    table.play("d4 d6");
    table.act("lea", Action::OfferDraw).unwrap();
    table.play("e4");
    assert!(table.game.offer().is_some());
    table.play("e5");
    assert_eq!(table.act("tom", Action::Accept(OfferKind::Draw)), Err("no-such-offer"));
}

#[test]
fn two_offers_that_cross_are_an_agreement() {
    let mut table = Table::shared(None);
    table.play("e4 e5");
    table.act("lea", Action::OfferDraw).unwrap();
    table.act("tom", Action::OfferDraw).unwrap();
    assert_eq!((table.game.status(), table.game.winner()), (Status::Agreement, None));
}

#[test]
fn an_offer_is_never_replaced_and_a_yes_to_one_is_not_a_yes_to_the_next() {
    let mut table = Table::shared(None);
    table.play("e4 e5");
    table.act("lea", Action::TakeBack).unwrap();
    assert_eq!(table.act("lea", Action::OfferDraw), Err("offer-pending"));
    assert_eq!(table.act("tom", Action::Swap), Err("offer-pending"));
    table.act("lea", Action::Decline).unwrap();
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
    let mut table = Table::new(GameSetup { fen, ..setup("tom", None) });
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
    table.play("d4 d6");
    for _ in 0..2500 {
        table.act("lea", Action::OfferDraw).unwrap();
        table.act("tom", Action::Decline).unwrap();
    }
    assert_eq!(table.act("lea", Action::OfferDraw), Err("too-many-actions"));
    table.play("e4");
    table.act("lea", Action::Resign).unwrap();
}

#[test]
fn a_draw_is_agreed_only_once_each_player_has_moved() {
    let mut table = Table::shared(None);
    for next in ["e4", "e5"] {
        assert_eq!(table.act("lea", Action::OfferDraw), Err("too-early-for-draw"));
        table.play(next);
    }
    assert_eq!(table.act("lea", Action::OfferDraw), Ok(()));
}

#[test]
fn undoing_an_ending_that_no_move_made_keeps_every_move() {
    let endings: [(fn(&mut Table), _); 4] = [
        (|table| table.act("lea", Action::Resign).unwrap(), 55_000),
        (|table| table.act("lea", Action::ClaimDraw).unwrap(), 55_000),
        (
            |table| {
                table.act("lea", Action::OfferDraw).unwrap();
                table.act("lea", Action::Accept(OfferKind::Draw)).unwrap();
            },
            55_000,
        ),
        (
            |table| {
                table.wait(55_000);
                table.referee(Command::Flag);
            },
            60_000,
        ),
    ];
    for (end, silver_time) in endings {
        let mut table = Table::one_device(clock(60, 0));
        table.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
        table.wait(5000);
        end(&mut table);
        assert_ne!(table.game.status(), Status::Playing);
        for _ in 0..2 {
            let command = Command::Act { version: 8, action: Action::TakeBack };
            table.submit(&at_home("lea"), command).unwrap();
        }
        assert_eq!((table.game.status(), table.game.moves().len()), (Status::Playing, 8));
        assert_eq!(table.times(), [silver_time, 60_000]);
    }
}

#[test]
fn the_claim_that_a_move_earns_outlives_the_reply_until_her_next_move() {
    for mut table in [Table::against_the_computer(), Table::shared(None)] {
        table.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nc6 Ng1 Nb8 Nf3 e5");
        assert_eq!(
            Side::ALL.map(|side| table.game.allows(side, &Action::ClaimDraw)),
            [true, false]
        );
        let mut going_on = Table { game: table.game.clone(), now: 0, record: Vec::new() };
        table.act("lea", Action::ClaimDraw).unwrap();
        assert_eq!(table.game.status(), Status::ThreefoldRepetition);
        assert_eq!(table.sans(), "Nf3 Nf6 Ng1 Ng8 Nf3 Nc6 Ng1 Nb8 Nf3");
        going_on.play("e4 d6");
        assert_eq!(going_on.act("lea", Action::ClaimDraw), Err("nothing-to-claim"));
    }
}

#[test]
fn a_take_back_is_allowed_only_to_whoever_has_a_move_to_take_back() {
    let allowed = |table: &Table| Side::ALL.map(|side| table.game.allows(side, &Action::TakeBack));
    let (mut shared, mut together) = (Table::shared(None), Table::one_device(None));
    assert_eq!([allowed(&shared), allowed(&together)], [[false; 2]; 2]);
    shared.play("e4");
    together.play("e4");
    assert_eq!([allowed(&shared), allowed(&together)], [[true, false], [true, true]]);
}

#[test]
fn a_computer_that_concedes_is_asked_about_a_draw() {
    let mut setup = GameSetup { concedes: true, ..setup("lea", None) };
    setup.players.0[1].opponent = Some("orc".into());
    let mut table = Table::new(setup);
    table.play("e4 e5");
    table.act("lea", Action::OfferDraw).unwrap();
    assert_eq!(table.act("lea", Action::Accept(OfferKind::Draw)), Err("no-such-offer"));
    let yes = Command::Act { version: 2, action: Action::Accept(OfferKind::Draw) };
    table.submit(&Actor::Computer, yes).unwrap();
    assert_eq!(table.game.status(), Status::Agreement);
}

#[test]
fn each_player_keeps_her_edge_through_swaps_and_rematches() {
    let mut table = Table::shared(None);
    for swaps in [0, 1, 0, 2] {
        for _ in 0..swaps {
            table.act("lea", Action::Swap).unwrap();
            table.act("tom", Action::Swap).unwrap();
        }
        table = Table::new(table.game.rematch_setup());
        assert_eq!(table.game.player(table.game.near_side()).name, "lea");
    }
}
