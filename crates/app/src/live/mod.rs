//! Games in play: held in memory, kept in step with the database, and sent to their screens.

mod chores;
mod peers;
mod play;
mod room;
mod state;
mod turn;
mod view;
mod watch;

pub use state::Duty;
pub(crate) use state::Live;
pub use watch::Watch;
