//! What travels between the page and the server.

mod game;
mod position;
mod profile;

pub use game::*;
pub use position::*;
pub use profile::*;
