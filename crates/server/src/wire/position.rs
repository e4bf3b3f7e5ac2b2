//! Positions, moves and refusals on the wire.

use anneau_game::Status;
use anneau_words::{Explanation, Phrase};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Silver,
    Bronze,
}

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct Sides<T> {
    pub silver: T,
    pub bronze: T,
}

/// A move with all that it does to the board, so that the page needs no rules.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct MoveView {
    /// `e2e4`, `e1g1`, `e7e8q`.
    pub uci: String,
    /// In English letters.
    pub san: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub capture: Option<Capture>,
    /// The rook's hop, when castling.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub rook: Option<Hop>,
    /// What the pawn becomes: `queen`, `rook`, `bishop` or `knight`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub promotion: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Capture {
    /// Not the move's target when the pawn is taken en passant.
    pub square: String,
    /// `bronze-pawn`.
    pub piece: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Hop {
    pub from: String,
    pub to: String,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PositionView {
    pub fen: String,
    pub turn: Side,
    pub check: bool,
    pub status: Status,
    /// Any of `fifty-moves` and `threefold-repetition`.
    pub claimable: Vec<Status>,
    /// In UCI. Empty once the game is over.
    pub legal: Vec<String>,
    /// The same moves, with their effects.
    pub legal_moves: Vec<MoveView>,
    /// The square of the king in check.
    #[schema(required)]
    pub checked_king: Option<String>,
    #[schema(required)]
    pub last_move: Option<MoveView>,
    pub start_fen: String,
    /// Played since `startFen`, in UCI.
    pub moves: Vec<String>,
    /// The same moves in English SAN.
    pub sans: Vec<String>,
    /// Pieces taken since `startFen`, in order: `bronze-pawn`.
    pub captured: Vec<String>,
    /// What the coach says here: an ending, a check, an en passant, a repetition.
    #[schema(required)]
    pub explanation: Option<Explanation>,
}

/// One move of a line and the position after it, for stepping back and forth.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Ply {
    #[serde(flatten)]
    pub played: MoveView,
    pub fen: String,
    #[schema(required)]
    pub checked_king: Option<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Refused {
    #[serde(rename = "move")]
    pub attempt: String,
    pub reason: &'static str,
    pub squares: Vec<String>,
    /// The explanation, in the language of `Accept-Language`.
    pub message: String,
    pub explanation: Explanation,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Problem {
    /// Stable, for programs: `stale-version`.
    pub code: String,
    /// The phrase, in the language of `Accept-Language`.
    pub message: String,
    pub phrase: Phrase,
    /// When there is more to say or to draw, as for a position that cannot be played.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub explanation: Option<Explanation>,
}

/// The body of every 4xx and 5xx answer.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ErrorBody {
    pub error: Problem,
    /// Present when a move was refused, with status 422.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub refused: Option<Refused>,
}
