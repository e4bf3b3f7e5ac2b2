//! Any commands, by anyone, at any time.

use anneau_game::{Action, Actor, Command, Event, Game, OfferKind};
use anneau_rules::Side;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::table::{Table, at_home, clock, holder, setup};

/// Who, what, and how long after the step before.
type Step = (&'static str, usize, u64);

fn command(game: &Game, (who, what, _): Step) -> Command {
    let act = |action| Command::Act { version: game.version(), action };
    match what {
        0 => act(Action::Resign),
        1 => act(Action::OfferDraw),
        2 | 3 => act(Action::TakeBack),
        4 => act(Action::Swap),
        5 => act(Action::Pause),
        6 | 7 => act(Action::Resume),
        8 => act(Action::Decline),
        9..=11 => act(Action::Accept(game.offer().map_or(OfferKind::Draw, |offer| offer.kind))),
        12 => Command::Open { side: Side::Bronze },
        13 => Command::Sit { name: who.into(), profile: None, holder: holder(who) },
        14 => Command::Reclaim,
        15 => Command::Flag,
        16 => Command::Leave,
        17 => Command::Return,
        _ => {
            let legal = game.position().legal_moves();
            let text = legal.iter().cycle().nth(what).map(|mv| mv.to_string()).unwrap_or_default();
            Command::Move { version: game.version(), text, lag: 200 }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn commands_are_safe_to_repeat_and_the_record_rebuilds_the_game(
        bronze in select(&["lea", "tom"][..]),
        steps in prop::collection::vec((select(&["lea", "tom"][..]), 0..50_usize, 0..3000_u64), 80),
    ) {
        let setup = setup(bronze, clock(30, 1));
        let mut table = Table::new(setup.clone());
        for step in steps {
            table.wait(step.2);
            let command = command(&table.game, step);
            // A lone device says for whom it acts, as the page does.
            let side = (!table.game.is_shared()).then_some(Side::Silver);
            let actor = Actor::Holder { holder: holder(step.0), side };
            if matches!(command, Command::Move { .. } | Command::Act { .. }) {
                prop_assert_eq!(table.submit(&at_home("stranger"), command.clone()), Err("no-seat"));
            }
            if table.submit(&actor, command.clone()).is_ok() {
                let again = table.game.decide(&actor, &command, table.now);
                prop_assert_eq!(again.ok(), Some(Vec::new()), "{:?}", command);
            }
            let game = &table.game;
            if let Some(running) = game.running_clock() {
                prop_assert_eq!(running, game.position().turn());
                prop_assert!(game.outcome().is_none() && game.paused().is_none());
            }
        }
        let stored = serde_json::to_string(&table.record).unwrap();
        let mut rebuilt = Game::new(setup).unwrap();
        rebuilt.apply(&serde_json::from_str::<Vec<Event>>(&stored).unwrap()).unwrap();
        prop_assert_eq!(format!("{:?}", rebuilt.clone()), format!("{:?}", table.game.clone()));
    }
}
