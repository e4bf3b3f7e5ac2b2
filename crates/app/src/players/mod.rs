//! Who is at a device, a household's players, and the files that carry them.

mod file;
mod profiles;
mod session;

pub use file::ProfileFile;
pub use profiles::ProgressQuery;
pub use session::OpenedSession;
