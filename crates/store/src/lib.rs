//! Games and players in SQLite or PostgreSQL, through one set of SQL.
//!
//! A game is its events, keyed by game and sequence number. [`Store::submit`] decides a command,
//! writes its events under the next number, and on conflict reloads and decides again. It returns
//! only once they are durable.

#[macro_use]
mod driver;

mod arrivals;
mod club;
mod conversions;
mod erasing;
mod error;
mod game_record;
mod game_writes;
mod games;
mod households;
mod invitations;
mod kept;
mod keys;
mod listings;
mod lists;
#[cfg(feature = "native")]
mod native;
mod notes;
mod outcomes;
mod profiles;
mod progress;
mod puzzles;
mod rewriting;
mod schema;
mod settings;
mod store;
mod summary;
mod uptime;
mod wake_ups;
mod world;

pub use arrivals::Arrived;
pub use club::{CardDevice, CardHolder, Class, ClubRecord, Filed, Try};
pub use driver::Disk;
pub use error::StoreError;
pub use game_record::GameRecord;
pub use games::StoredGame;
pub use households::Member;
pub use kept::KeptRow;
pub use keys::{Device, Handed};
pub use lists::{ListPage, ListedGame, Owner};
#[cfg(feature = "native")]
pub use native::{BackupSource, Copied, Database, System, random_id, wall_millis};
pub use notes::Heard;
pub use outcomes::ChallengeResult;
pub use profiles::{Profile, same_name};
pub use progress::Progress;
pub use puzzles::PuzzleRow;
pub use store::Store;
pub use summary::{SummarizedPlayer, Summary};
pub use uptime::Uptime;
pub use world::World;
