//! A game, the time, and its record.

use anneau_game::{
    Action, Actor, Command, Event, Game, GameSetup, Holder, Millis, Player, TimeControl,
};
use anneau_rules::Side;

/// A command's effect, or the code of its denial.
pub(crate) type Verdict = Result<(), &'static str>;

pub(crate) struct Table {
    pub game: Game,
    pub now: Millis,
    pub record: Vec<Event>,
}

pub(crate) fn holder(household: &str) -> Holder {
    Holder { household: Some(household.into()), token_hash: None, ..Holder::default() }
}

pub(crate) fn at_home(household: &str) -> Actor {
    Actor::Holder { holder: holder(household), side: None }
}

pub(crate) fn clock(seconds: u32, increment: u32) -> Option<TimeControl> {
    Some(TimeControl { initial_ms: seconds * 1000, increment_ms: increment * 1000 })
}

/// Each player is named after their household. Léa's made the game, and has silver.
pub(crate) fn setup(bronze: &str, clock: Option<TimeControl>) -> GameSetup {
    let player = |name| Player { holder: holder(name), clock, ..Player::named(name) };
    GameSetup { owner: Some("lea".into()), ..GameSetup::between(player("lea"), player(bronze)) }
}

impl Table {
    pub(crate) fn new(setup: GameSetup) -> Table {
        Table { game: Game::new(setup).unwrap(), now: 0, record: Vec::new() }
    }

    pub(crate) fn shared(clock: Option<TimeControl>) -> Table {
        Table::new(setup("tom", clock))
    }

    pub(crate) fn one_device(clock: Option<TimeControl>) -> Table {
        Table::new(setup("lea", clock))
    }

    pub(crate) fn against_the_computer() -> Table {
        let mut setup = setup("lea", None);
        setup.players.0[1].opponent = Some("hobbit".into());
        Table::new(setup)
    }

    pub(crate) fn submit(&mut self, actor: &Actor, command: Command) -> Verdict {
        let events = self.game.decide(actor, &command, self.now).map_err(|denial| denial.code())?;
        self.game.apply(&events).unwrap();
        self.record.extend(events);
        Ok(())
    }

    pub(crate) fn referee(&mut self, command: Command) {
        self.submit(&Actor::Referee, command).unwrap();
    }

    pub(crate) fn send_move(&mut self, who: &str, version: u32, text: &str) -> Verdict {
        self.submit(&at_home(who), Command::Move { version, text: text.into(), lag: 0 })
    }

    /// By whoever is to move.
    pub(crate) fn try_move(&mut self, text: &str, lag: u32) -> Verdict {
        let mover = self.game.player_in(self.game.seat_to_move());
        let holder = Actor::Holder { holder: mover.holder.clone(), side: None };
        let actor = if mover.is_computer() { Actor::Computer } else { holder };
        self.submit(&actor, Command::Move { version: self.game.version(), text: text.into(), lag })
    }

    #[track_caller]
    pub(crate) fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            assert_eq!(self.try_move(text, 0), Ok(()), "{text}");
        }
    }

    pub(crate) fn act(&mut self, who: &str, action: Action) -> Verdict {
        self.submit(&at_home(who), Command::Act { version: self.game.version(), action })
    }

    pub(crate) fn wait(&mut self, millis: Millis) {
        self.now += millis;
    }

    /// Silver's, then bronze's. Zero without a clock.
    pub(crate) fn times(&self) -> [u32; 2] {
        Side::ALL.map(|side| self.game.time_left(side, self.now).unwrap_or(0))
    }

    pub(crate) fn sans(&self) -> String {
        self.game.line().sans().join(" ")
    }
}
