//! Games in play: held in memory, kept in step with the database, and sent to their pages.

mod chores;
mod peers;
mod play;
mod room;
mod turn;

pub use chores::start_chores;
pub use peers::Peers;
pub use room::{Attendance, Frame, Room, Rooms};
pub use turn::Turn;
