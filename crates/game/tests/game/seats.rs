use anneau_game::{Action, Actor, Command, Event, Holder, Seat};
use anneau_rules::Side;

use crate::table::{Table, Verdict, at_home, clock, holder, setup};

fn open_bronze(table: &mut Table) -> Verdict {
    table.submit(&at_home("lea"), Command::Open { side: Side::Bronze })
}

fn sit(table: &mut Table, who: &str) -> Verdict {
    let command = Command::Sit { name: who.into(), profile: None, holder: holder(who) };
    table.submit(&Actor::Referee, command)
}

#[test]
fn a_seat_is_taken_once_and_never_taken_away() {
    let mut table = Table::one_device(None);
    assert_eq!(sit(&mut table, "tom"), Err("seat-taken"));
    open_bronze(&mut table).unwrap();
    sit(&mut table, "tom").unwrap();
    assert_eq!(sit(&mut table, "tom"), Ok(()));
    assert_eq!(sit(&mut table, "zoe"), Err("seat-taken"));
    assert_eq!(open_bronze(&mut table), Err("seat-taken"));
    table.referee(Command::Reclaim);
    table.play("e4");
    assert_eq!(table.send_move("lea", 1, "e5"), Err("not-your-turn"));
    assert_eq!(table.send_move("tom", 1, "e5"), Ok(()));
}

#[test]
fn freeing_a_seat_voids_its_token_and_no_credential_opens_an_empty_one() {
    let token = Holder { household: None, token_hash: Some("hash".into()), ..Holder::default() };
    let mut setup = setup("lea", None);
    setup.players.0[1].holder.token_hash = token.token_hash.clone();
    let mut table = Table::new(setup);
    assert_eq!(table.game.seats_held_by(&token).0, [false, true]);
    open_bronze(&mut table).unwrap();
    assert_eq!(table.game.seats_held_by(&token).0, [false, false]);
    assert_eq!(table.game.seats_held_by(&Holder::default()).0, [false, false]);
    assert_eq!(table.act("lea", Action::OfferDraw), Err("nobody-there"));
}

#[test]
fn clocks_wait_for_the_guest() {
    let mut table = Table::one_device(clock(60, 0));
    open_bronze(&mut table).unwrap();
    table.play("e4");
    table.wait(500_000);
    sit(&mut table, "tom").unwrap();
    table.wait(1000);
    assert_eq!(table.times(), [60_000, 59_000]);
}

#[test]
fn a_reclaimed_seat_gets_its_player_back_unless_they_were_erased() {
    let mut setup = setup("lea", None);
    setup.players.0[1].profile = Some("sister".into());
    let mut table = Table::new(setup);
    let reclaimed_name = |table: &mut Table| {
        open_bronze(table).unwrap();
        table.referee(Command::Reclaim);
        table.game.player_in(Seat::Second).name.clone()
    };
    assert_eq!(reclaimed_name(&mut table), "lea");
    table.game.apply(&[Event::Forgotten { profile: "sister".into() }]).unwrap();
    assert_eq!(reclaimed_name(&mut table), "");
    assert!(!table.game.is_shared());
}

#[test]
fn whoever_quits_a_shared_game_resigns_it_and_is_asked_nothing_more() {
    let mut table = Table::shared(None);
    table.play("e4 e5");
    for _ in 0..2 {
        table.submit(&at_home("lea"), Command::Quit).unwrap();
    }
    assert_eq!((table.game.winner(), table.record.len()), (Some(Side::Bronze), 4));
    assert_eq!(Seat::BOTH.map(|seat| table.game.has_left(seat)), [true, false]);
    assert_eq!(table.act("tom", Action::Rematch { next_game: "next".into() }), Err("player-left"));
    assert!(!table.game.allows(Side::Bronze, &Action::TakeBack));
}
