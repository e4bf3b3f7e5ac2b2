//! Why a game cannot be read.

use std::{error, fmt, io};

use super::doubt::{RefusedMove, Turn};
use super::file_kind::FileKind;
use super::game::Game;
use super::limits::{MAX_DEPTH, MAX_GAME_BYTES, MAX_PLIES, MAX_TAGS};
use super::tags::Tags;
use crate::{FenError, Notation};

/// A broken game, or a file that cannot be read.
///
/// ```
/// use anneau_rules::Reason;
/// use anneau_rules::pgn::{Fault, Reader};
///
/// let error = Reader::new("1. e4 e5\n2. Ke3".as_bytes()).next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 2, move 2. \"Ke3\": e1e3 is refused: wrong-shape");
/// assert!(matches!(error.fault, Fault::Refused(bad) if bad.refusal.reason == Reason::WrongShape));
/// ```
#[derive(Debug)]
pub struct Error {
    /// The line of the file, from 1.
    pub line: u64,
    /// The move that was due there, if the fault is among the moves.
    pub turn: Option<Turn>,
    /// The text at fault, cut short when it is long.
    pub text: String,
    /// The cause.
    pub fault: Fault,
    /// The likely slip behind it.
    pub hint: Option<Hint>,
    /// The broken game's tags, as far as they could be read.
    pub tags: Tags,
    /// The moves that lead to the fault, as a main line with no tags. `None` if there are none, and
    /// from [`Parser::check`](super::Parser::check).
    pub lead_up: Option<Box<Game>>,
}

/// What may lie behind a refused move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Hint {
    /// The move of this turn seems to be left out: a number skips it, or the refused move is the
    /// other army's.
    MissingMove(Turn),
    /// Nothing tells whether the game's R is a rook or a king. This is the king's refusal.
    OrTheKing(Box<RefusedMove>),
}

/// The cause of an [`Error`].
#[derive(Debug)]
pub enum Fault {
    /// The stream failed. Reading ends.
    Io(io::Error),
    /// The file is not text. Reading ends.
    NotText(FileKind),
    /// The file holds text, but no game.
    NoGame,
    /// A move is illegal, or names several.
    Refused(Box<RefusedMove>),
    /// Some text is neither a move nor anything else that a game may hold.
    Unreadable,
    /// A move is in other letters than the rest of the game.
    #[allow(missing_docs)]
    MixedLetters { found: Notation, rest: Notation },
    /// A move is in these letters, and the reader was told to expect others.
    UnexpectedLetters(Notation),
    /// In a game that is careless of letter case, a move such as `Bxc4` fits a pawn and a piece.
    PawnOrPiece,
    /// A null move is played in check.
    NullMoveInCheck,
    /// A move follows the result.
    MoveAfterResult,
    /// Moves with no tags start after move 1, so the beginning is missing.
    MissingBeginning,
    /// A tag is malformed.
    BadTag,
    /// The starting position is refused.
    Fen(FenError),
    /// The game is of the variant that the text names.
    Variant,
    /// No tag says so, but the game castles as in Chess960.
    Chess960,
    /// A `{` has no `}`.
    UnclosedComment,
    /// A `(` has no `)`.
    UnclosedVariation,
    /// A `(` follows no move.
    VariationOfNothing,
    /// The game is over [`MAX_GAME_BYTES`].
    TooLong,
    /// The game is over [`MAX_PLIES`].
    TooManyMoves,
    /// Variations nest deeper than [`MAX_DEPTH`].
    TooDeep,
    /// The game is over [`MAX_TAGS`].
    TooManyTags,
}

/// An [`Error`] inside a batch, before its line is counted.
pub(super) struct Stumble {
    pub text: std::ops::Range<usize>,
    pub turn: Option<Turn>,
    pub fault: Fault,
    pub hint: Option<Hint>,
}

impl Stumble {
    pub(super) fn new(text: std::ops::Range<usize>, fault: Fault) -> Stumble {
        Stumble { text, turn: None, fault, hint: None }
    }
}

impl Error {
    pub(super) fn new(line: u64, fault: Fault) -> Error {
        let (text, tags) = Default::default();
        Error { line, turn: None, text, fault, hint: None, tags, lead_up: None }
    }

    /// Whether it is about one game, rather than the whole file.
    pub fn is_of_one_game(&self) -> bool {
        !matches!(self.fault, Fault::Io(_) | Fault::NotText(_) | Fault::NoGame)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some(turn) = self.turn {
            write!(f, ", move {turn}")?;
        }
        if !self.text.is_empty() {
            write!(f, " {:?}", self.text)?;
        }
        write!(f, ": {}", self.fault)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::Io(cause) => cause.fmt(f),
            Fault::NotText(_) => write!(f, "the file is not text"),
            Fault::NoGame => write!(f, "the file holds no game"),
            Fault::Refused(refused) => refused.refusal.fmt(f),
            Fault::Unreadable => write!(f, "not a move"),
            Fault::MixedLetters { found: letters, .. } | Fault::UnexpectedLetters(letters) => {
                write!(f, "unexpected {letters:?} letters")
            }
            Fault::PawnOrPiece => write!(f, "either a pawn's move or a piece's"),
            Fault::NullMoveInCheck => write!(f, "a null move in check"),
            Fault::MoveAfterResult => write!(f, "a move after the result"),
            Fault::MissingBeginning => write!(f, "the first moves are missing"),
            Fault::BadTag => write!(f, "a malformed tag"),
            Fault::Fen(cause) => cause.fmt(f),
            Fault::Variant => write!(f, "a variant of chess"),
            Fault::Chess960 => write!(f, "a game of Chess960"),
            Fault::UnclosedComment => write!(f, "the comment is never closed"),
            Fault::UnclosedVariation => write!(f, "the variation is never closed"),
            Fault::VariationOfNothing => write!(f, "a variation before any move"),
            Fault::TooLong => write!(f, "a game of over {MAX_GAME_BYTES} bytes"),
            Fault::TooManyMoves => write!(f, "a game of over {MAX_PLIES} moves"),
            Fault::TooDeep => write!(f, "variations over {MAX_DEPTH} deep"),
            Fault::TooManyTags => write!(f, "a game of over {MAX_TAGS} tags"),
        }
    }
}

impl error::Error for Error {}
