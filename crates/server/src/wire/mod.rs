//! What travels between the page and the server.

mod game;
mod position;
mod profile;
mod record;

pub use game::*;
pub use position::*;
pub use profile::*;
pub use record::*;
