//! Why a move is illegal.

mod judge;
mod san;
mod shape;

use std::{error, fmt};

use crate::{Bitboard, Piece, Square, Status, UciMove, Wing};

/// An illegal move: its reason, and what to point at on the board.
///
/// ```
/// use anneau_rules::{Position, Reason, Square};
///
/// let refusal = Position::start().parse_uci("f1c4").unwrap_err();
/// assert_eq!(refusal.reason, Reason::Blocked);
/// assert_eq!(refusal.squares, Square::E2.bit());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The first rule that the move breaks.
    pub reason: Reason,
    /// The move that was meant, when the text named a single one.
    pub attempt: Option<UciMove>,
    /// The squares that cause it, as each [`Reason`] tells.
    pub squares: Bitboard,
}

impl Refusal {
    pub(crate) const fn of_text(reason: Reason) -> Refusal {
        Refusal { reason, attempt: None, squares: Bitboard::EMPTY }
    }

    pub(crate) const fn new(reason: Reason, attempt: UciMove, squares: Bitboard) -> Refusal {
        Refusal { reason, attempt: Some(attempt), squares }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.attempt {
            Some(attempt) => write!(f, "{attempt} is refused: {}", self.reason.code()),
            None => write!(f, "the move is refused: {}", self.reason.code()),
        }
    }
}

impl error::Error for Refusal {}

/// The rule that a move breaks. When several apply, the first one here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Reason {
    /// The game has ended.
    GameOver(Status),
    /// The text is not a move.
    Unreadable,
    /// Several such pieces can go there. The squares are theirs.
    Ambiguous { piece: Piece, to: Square },
    /// The text clearly means none of the pieces. The squares are those that it could name.
    NoSuchPiece { piece: Piece, to: Square },
    /// Nothing stands on the first square.
    EmptySquare,
    /// The piece is the other army's.
    NotYourPiece,
    /// The right to castle is gone. Only a [`History`](crate::History) knows how.
    CastleMoved { wing: Wing, loss: Option<CastlingLoss> },
    /// Pieces stand between king and rook. The squares are theirs.
    CastleBlocked,
    /// The king is in check. The squares are the attackers'.
    CastleInCheck,
    /// The square that the king crosses is attacked. The squares are the attackers'.
    CastleThroughCheck,
    /// The square where the king lands is attacked. The squares are the attackers'.
    CastleIntoCheck,
    /// A pawn is sent toward its own side.
    PawnBackward,
    /// A pawn is sent two squares ahead, not from its starting rank.
    PawnDoubleStep,
    /// A piece stands ahead of the pawn. The square is the first one's.
    PawnBlocked,
    /// The enemy pawn alongside did not just advance two squares. The square is that pawn's.
    EnPassantNotNow,
    /// A pawn is sent diagonally to an empty square.
    PawnNothingToCapture,
    /// The piece never moves that way.
    WrongShape,
    /// A piece stands on the way. The square is the first one's.
    Blocked,
    /// Its own army holds the target, which is the square given.
    OwnPiece,
    /// The king would step into an attack. The squares are the attackers'.
    KingIntoCheck,
    /// The king would stay in check. The squares are the attackers' after the move, and his.
    StillInCheck,
    /// The move would uncover the king. The squares are the attackers' after the move, and his.
    Pinned,
    /// A pawn reaches the last rank, and no piece is named.
    PromotionNeeded,
    /// A pawn asks to become a king.
    PromotionToKing,
    /// A piece is named, but the move is no promotion.
    PromotionNotHere,
}

impl Reason {
    /// Its stable name, such as `"castle-through-check"`.
    pub const fn code(self) -> &'static str {
        match self {
            Reason::GameOver(_) => "game-over",
            Reason::Unreadable => "unreadable",
            Reason::Ambiguous { .. } => "ambiguous",
            Reason::NoSuchPiece { .. } => "no-such-piece",
            Reason::EmptySquare => "empty-square",
            Reason::NotYourPiece => "not-your-piece",
            Reason::CastleMoved { .. } => "castle-moved",
            Reason::CastleBlocked => "castle-blocked",
            Reason::CastleInCheck => "castle-in-check",
            Reason::CastleThroughCheck => "castle-through-check",
            Reason::CastleIntoCheck => "castle-into-check",
            Reason::PawnBackward => "pawn-backward",
            Reason::PawnDoubleStep => "pawn-double-step",
            Reason::PawnBlocked => "pawn-blocked",
            Reason::EnPassantNotNow => "en-passant-not-now",
            Reason::PawnNothingToCapture => "pawn-nothing-to-capture",
            Reason::WrongShape => "wrong-shape",
            Reason::Blocked => "blocked",
            Reason::OwnPiece => "own-piece",
            Reason::KingIntoCheck => "king-into-check",
            Reason::StillInCheck => "still-in-check",
            Reason::Pinned => "pinned",
            Reason::PromotionNeeded => "promotion-needed",
            Reason::PromotionToKing => "promotion-to-king",
            Reason::PromotionNotHere => "promotion-not-here",
        }
    }
}

/// The move of a game that ended a right to castle, by its number on the score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastlingLoss {
    /// The king moved.
    KingMoved(u32),
    /// The king has castled already.
    Castled(u32),
    /// That rook moved.
    RookMoved(u32),
    /// That rook was captured where it stood.
    RookCaptured(u32),
}
