//! Who is at a device, a household's players, and the files that carry them.

mod file;
mod names;
mod profiles;
mod rows;
mod session;

pub(crate) use file::Chairs;
pub use file::{HouseholdFile, ImportQuery, Imported, Known, ProfileFile};
pub(crate) use names::{check_room, free_name};
pub use rows::ProgressQuery;
pub use session::OpenedSession;
