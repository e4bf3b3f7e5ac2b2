//! Moves as two squares.

use std::fmt;

use crate::{Move, Position, Reason, Refusal, Role, Square};

/// A move that someone asks for, legal or not, as UCI writes it: `e2e4`, `e7e8q`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UciMove {
    /// The square that the piece leaves.
    pub from: Square,
    /// The square where it is sent.
    pub to: Square,
    /// What it should become.
    pub promotion: Option<Role>,
}

impl UciMove {
    /// A move with no promotion.
    pub const fn new(from: Square, to: Square) -> UciMove {
        UciMove { from, to, promotion: None }
    }

    /// Reads two different squares and an optional lower-case letter. `k` is read, so that the
    /// refusal can say why a pawn does not become a king.
    pub fn parse(text: &str) -> Option<UciMove> {
        let (from, rest) = text.as_bytes().split_at_checked(2)?;
        let (to, rest) = rest.split_at_checked(2)?;
        let promotion = match *rest {
            [] => None,
            [letter @ (b'q' | b'r' | b'b' | b'n' | b'k')] => Role::from_letter(letter.into()),
            _ => return None,
        };
        let (from, to) = (Square::from_ascii(from)?, Square::from_ascii(to)?);
        (from != to).then_some(UciMove { from, to, promotion })
    }
}

impl fmt::Display for UciMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |role| write!(f, "{}", role.letter()))
    }
}

impl Position {
    /// Reads a move in UCI, and resolves it here.
    pub fn parse_uci(&self, text: &str) -> Result<Move, Refusal> {
        self.resolve(UciMove::parse(text).ok_or(Refusal::of_text(Reason::Unreadable))?)
    }
}
