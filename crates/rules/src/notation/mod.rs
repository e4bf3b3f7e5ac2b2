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
    /// R, D, T, A and C, in Italian too.
    Spanish,
    /// R, D, T, B and C.
    Portuguese,
    /// K, D, T, L and S.
    German,
    /// K, D, T, L and P, so that P is the knight.
    Dutch,
}

impl Notation {
    /// Those with letters, in the order in which a game file is tried.
    pub const LANGUAGES: [Notation; 6] = [
        Notation::English,
        Notation::French,
        Notation::Spanish,
        Notation::Portuguese,
        Notation::German,
        Notation::Dutch,
    ];

    /// Its stable name: a language's code, or `"figurine"`.
    pub const fn code(self) -> &'static str {
        ["en", "fr", "figurine", "es", "pt", "de", "nl"][self as usize]
    }

    /// The sign of a piece. A pawn has one too, though moves leave it out.
    pub const fn sign(self, role: Role) -> char {
        let letters = match self {
            Notation::English => b"PNBRQK",
            Notation::French => b"PCFTDR",
            Notation::Figurine => return Piece::new(Side::Silver, role).symbol(),
            Notation::Spanish => b"PCATDR",
            Notation::Portuguese => b"PCBTDR",
            Notation::German => b"BSLTDK",
            Notation::Dutch => b"OPLTDK",
        };
        letters[role.index()] as char
    }

    /// The piece that an upper-case letter names. The figurine notation has no letters.
    #[inline(always)]
    pub const fn role(self, letter: u8) -> Option<Role> {
        static ROLES: [[Option<Role>; 256]; Notation::LANGUAGES.len() + 1] = {
            let mut roles = [[None; 256]; Notation::LANGUAGES.len() + 1];
            let mut i = 0;
            while i < Notation::LANGUAGES.len() * Role::ALL.len() {
                let (letters, role) = (Notation::LANGUAGES[i / 6], Role::ALL[i % 6]);
                // Nobody writes the German pawn's B, and it would make pawns of English bishops.
                if !matches!(role, Role::Pawn) || letters.sign(role) == 'P' {
                    roles[letters as usize][letters.sign(role) as usize] = Some(role);
                }
                i += 1;
            }
            roles
        };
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
