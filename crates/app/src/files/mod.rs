//! Opening game files, keeping games from them, and setting up a position.

mod editor;
mod kept;
mod open;

pub use editor::{DraftPosition, PositionVerdict};
pub use kept::{KeptGame, KeptQuery};
pub use open::FileQuery;
