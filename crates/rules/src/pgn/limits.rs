//! What one game may hold. A file may hold any number of games.

/// The most text in one game, in bytes of UTF-8.
pub const MAX_GAME_BYTES: usize = 4 << 20;

/// The most moves in one game, counting each side's and those of its variations.
pub const MAX_PLIES: usize = 200_000;

/// The deepest that variations may nest.
pub const MAX_DEPTH: usize = 255;

/// The most tags in one game.
pub const MAX_TAGS: usize = 1_000;

/// The longest comment that may quote a game's tags. A longer one is taken to be unclosed.
pub(super) const MAX_QUOTING_COMMENT: usize = 16 << 10;
