//! Seats, clocks, offers and take-backs, as a pure state machine.
//!
//! [`Game::decide`] turns a command into events and changes nothing. [`Game::apply`] folds events
//! into the state. Time and fresh ids are handed in.
//!
//! ```
//! use anneau_game::{Actor, Command, Game, Player, Setup};
//!
//! let mut game = Game::new(Setup::between(Player::named("Léa"), Player::named("Tom"))).unwrap();
//! let command = Command::Move { version: game.version(), text: "e4".into(), lag: 0 };
//! let events = game.decide(&Actor::Table { side: None }, &command, 0).unwrap();
//! game.apply(&events).unwrap();
//! assert_eq!(game.line().sans(), ["e4".into()]);
//! ```

mod apply;
mod clock;
mod command;
mod decide;
mod event;
mod game;
mod ids;
mod line;
mod offers;
mod player;
mod setup;
mod situation;

pub use apply::ImpossibleEvent;
pub use clock::{MOST_LAG, Millis, Pause};
pub use command::{Action, Actor, Command, Denial};
pub use event::{Event, Offer, OfferKind, Outcome, Status, rewrite_players};
pub use game::Game;
pub use ids::{DeviceId, GameId, HOST, HouseholdId, MARK_LENGTH, PlayerId};
pub use line::Line;
pub use player::{BySeat, CoachSettings, Holder, Odds, Player, Seat, TimeControl};
pub use setup::{LONGEST_CLOCK, LONGEST_INCREMENT, Setup, SetupError};
