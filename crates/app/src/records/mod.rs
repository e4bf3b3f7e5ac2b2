//! Game files as read: their index, their games, and the few that stay in memory.

mod fen_text;
mod index;
mod open;
mod record;

pub(crate) use index::{Contents, Selection};
pub(crate) use open::OpenFiles;
