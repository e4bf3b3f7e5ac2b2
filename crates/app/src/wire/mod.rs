//! What several use cases take and give, as it travels to a page.

mod coach;
mod game;
mod lesson;
mod position;
mod profile;
mod record;

pub use coach::*;
pub use game::*;
pub use lesson::*;
pub use position::*;
pub use profile::*;
pub use record::*;
