//! Making, listing and playing games, and bringing guests to them.

mod again;
mod blank;
mod create;
mod invitations;
mod ladder;
mod list;
mod pgn;
mod play;
mod position;
mod seats;
mod start;
mod usual;

pub use invitations::{Invitation, InvitationRequest, JoinRequest};
pub use ladder::Ladder;
pub use list::{ListQuery, Stage};
pub use pgn::PgnFile;
pub use position::{Help, HelpRequest, PositionRequest, TypedRequest};
pub use start::{Army, GameWishes, SeatWishes, StartedGame};
pub(crate) use usual::{CLUB_CLOCKS, usual_coach};
pub use usual::{UsualGame, UsualQuery};
