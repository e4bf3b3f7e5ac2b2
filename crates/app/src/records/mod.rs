//! Game files as read: their index, their games, and the few that stay in memory.

mod fen_text;
mod index;
mod nodes;
mod open;
mod record;
mod search;

pub(crate) use index::{Contents, Selection, too_large};
pub(crate) use nodes::INKS;
pub(crate) use open::{OpenFiles, Reader};
pub(crate) use record::our_game;
pub(crate) use search::{Keywords, Search};
