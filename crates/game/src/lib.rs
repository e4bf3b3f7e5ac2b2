//! Seats, clocks, offers and take-backs, as a pure state machine.
//!
//! [`Game::decide`] turns a command into events and changes nothing. [`Game::apply`] folds events
//! into the state. Time and fresh ids are handed in.
//!
//! ```
//! use anneau_game::{Actor, Command, Game, Player, GameSetup};
//!
//! let mut game = Game::new(GameSetup::between(Player::named("Léa"), Player::named("Tom"))).unwrap();
//! let command = Command::Move { version: game.version(), text: "e4".into(), lag: 0 };
//! let events = game.decide(&Actor::Table { side: None }, &command, 0).unwrap();
//! game.apply(&events).unwrap();
//! assert_eq!(&game.line().sans()[0], "e4");
//! ```

mod apply;
mod chairs;
mod clock;
mod command;
mod decide;
mod event;
mod game;
mod ids;
mod move_list;
mod offers;
mod played_moves;
mod player;
mod setup;
mod situation;
mod typed;

pub use apply::ImpossibleEvent;
pub use clock::{MOST_LAG, Millis, Pause};
pub use command::{Action, Actor, Command, Denial, Ruling};
pub use event::{Event, Offer, OfferKind, Outcome, Status, rewrite_players};
pub use game::Game;
pub use ids::{DeviceId, GameId, HOST, HouseholdId, MARK_LENGTH, PlayerId, mark};
pub use move_list::MoveList;
pub use played_moves::{MoveText, PlayedMoves};
pub use player::{BySeat, CoachSettings, Holder, Odds, Player, Seat, TimeControl};
pub use setup::{GameSetup, LONGEST_CLOCK, LONGEST_INCREMENT, SetupError};
pub use typed::{own_square, read_typed, typed_moves};
