//! Game files that a page opens: their index, their games, and the few that stay in memory.

mod fen_text;
mod index;
mod open;
mod record;

pub use index::{Contents, Selection};
pub use open::OpenFiles;

/// A file from the host's household.
pub const FILE_BYTES: usize = 100 << 20;
/// A file from a guest.
pub const GUEST_FILE_BYTES: usize = 10 << 20;
pub const GAMES_PER_FILE: usize = 250_000;
pub const GAMES_PER_PAGE: usize = 12;
/// Half-moves of one game on show, its variations included.
pub const SHOWN_PLIES: usize = 20_000;

/// The kind of the progress rows that hold a player's kept games, each as PGN.
pub const KEPT: &str = "kept";
pub const KEPT_GAME_BYTES: usize = 512 << 10;
/// For one player.
pub const KEPT_GAMES: usize = 1000;
pub const KEPT_BYTES: usize = 16 << 20;
