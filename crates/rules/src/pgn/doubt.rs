//! What is doubtful in a game that was read all the same.

use std::fmt;

use super::result::GameResult;
use crate::{Notation, Position, Refusal, Side, Status};

/// Something doubtful in a game that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The line of the file, from 1.
    pub line: u64,
    /// The cause.
    pub doubt: Doubt,
}

/// The cause of a [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Doubt {
    /// The game is legal in the letters of two languages, but not the same.
    TwoReadings { taken: Notation, other: Notation },
    /// A move bears another number than its own, so some may be missing.
    NumberJump { expected: u32, found: u32 },
    /// The result after the moves is not the tag's. The tag's was taken.
    TwoResults { tag: GameResult, written: GameResult },
    /// The game's next moves stand after a semicolon. They were taken for a comment.
    MovesInComment,
    /// A sheet gives its result in words that are not understood.
    UnreadResult { text: String },
    /// The last position ends the game otherwise than its result says. The result was taken.
    BoardDisagrees { status: Status, board: GameResult, written: GameResult },
    /// A variation cannot be read from this text on. The rest of it became a comment.
    Slip { turn: Turn, text: String, refused: Option<Box<RefusedMove>> },
}

/// A refusal, with the position that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RefusedMove {
    /// The position before the move.
    pub position: Position,
    /// The rule that it breaks.
    pub refusal: Refusal,
}

/// A place on a score sheet. It displays as `12.` or `12...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The move's number.
    pub number: u32,
    /// The army to move.
    pub side: Side,
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.number, self.side.pick(".", "..."))
    }
}
