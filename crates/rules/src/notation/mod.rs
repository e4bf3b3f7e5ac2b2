//! Positions and moves as text.

mod fen;
mod san;
mod san_resolve;
mod san_write;
mod uci;

pub use fen::FenError;
pub use san::San;
pub use uci::UciMove;

use crate::{Piece, Position, Reason, Refusal, Role, Side};

/// The letters that name pieces in a written move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Notation {
    /// K, Q, R, B and N: the standard of files.
    #[default]
    English,
    /// R, D, T, F and C, so that R is the king.
    French,
    /// ♔, ♕, ♖, ♗ and ♘.
    Figurine,
}

impl Notation {
    /// The sign of a piece. A pawn has one too, though moves leave it out.
    pub const fn sign(self, role: Role) -> char {
        match self {
            Notation::English => role.letter().to_ascii_uppercase(),
            Notation::French => b"PCFTDR"[role.index()] as char,
            Notation::Figurine => Piece::new(Side::Silver, role).symbol(),
        }
    }

    /// The piece that an upper-case letter names. The figurine notation has no letters.
    #[inline(always)]
    pub const fn role(self, letter: u8) -> Option<Role> {
        const fn by_letter(notation: Notation) -> [Option<Role>; 256] {
            let mut roles = [None; 256];
            let mut i = 0;
            while i < Role::ALL.len() {
                roles[notation.sign(Role::ALL[i]) as usize] = Some(Role::ALL[i]);
                i += 1;
            }
            roles
        }
        static ROLES: [[Option<Role>; 256]; 3] =
            [by_letter(Notation::English), by_letter(Notation::French), [None; 256]];
        ROLES[self as usize][letter as usize]
    }
}

impl Position {
    /// Reads a move in UCI, or else in the SAN of the first of `notations` that can spell it.
    ///
    /// ```
    /// use anneau_rules::{Notation, Position};
    ///
    /// let (start, either) = (Position::start(), [Notation::French, Notation::English]);
    /// for text in ["g1f3", "Cf3", "Nf3", "♘g1-f3"] {
    ///     assert_eq!(start.read_move(text, &either)?.to_string(), "g1f3");
    /// }
    /// # Ok::<(), anneau_rules::Refusal>(())
    /// ```
    pub fn read_move(&self, text: &str, notations: &[Notation]) -> Result<crate::Move, Refusal> {
        let text = text.trim();
        if let Some(attempt) = UciMove::parse(text) {
            return self.resolve(attempt);
        }
        let san = notations.iter().find_map(|&notation| San::parse(text.as_bytes(), notation));
        self.resolve_san(san.ok_or(Refusal::of_text(Reason::Unreadable))?)
    }
}
