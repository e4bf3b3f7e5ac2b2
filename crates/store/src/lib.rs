//! Games and players in SQLite or PostgreSQL, through one set of SQL.
//!
//! A game is its events, keyed by game and sequence number. [`Store::submit`] decides a command,
//! writes its events under the next number, and on conflict reloads and decides again. It returns
//! only once they are durable.

mod backup;
mod connect;
mod error;
mod games;
mod group_commit;
mod hints;
mod households;
mod invitations;
mod profiles;
mod progress;
mod puzzles;
mod schema;
mod shelves;
mod sql;
mod uptime;
mod wake_ups;

pub use backup::{Copied, Snapshot};
pub use connect::{Database, Store};
pub use error::StoreError;
pub use games::{GameRecord, StoredGame};
pub use hints::Heard;
pub use households::{Device, HOST};
pub use profiles::Profile;
pub use progress::Progress;
pub use puzzles::PuzzleRow;
pub use shelves::{ListedGame, Shelf, SummarizedPlayer, Summary};
pub use sql::{random_id, wall_millis};
pub use uptime::Uptime;
