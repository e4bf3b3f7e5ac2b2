//! What travels between the page and the server.

mod game;
mod lesson;
mod position;
mod profile;
mod record;

pub use game::*;
pub use lesson::*;
pub use position::*;
pub use profile::*;
pub use record::*;
