//! Positions and moves on the wire.

use anneau_game::{MoveText, PlayedMoves, Status};
use anneau_openings::{Opening, OpeningName};
use anneau_rules::{self as rules, Move, Notation, Piece, Position, Role};
use anneau_words::{Explanation, explain};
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

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Capture {
    /// Not the move's target when the pawn is taken en passant.
    pub square: String,
    /// `bronze-pawn`.
    pub piece: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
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
    #[schema(value_type = Vec<String>)]
    pub moves: Vec<MoveText>,
    /// The same moves in English SAN.
    #[schema(value_type = Vec<String>)]
    pub sans: Vec<MoveText>,
    /// Pieces taken since `startFen`, in order: `bronze-pawn`.
    pub captured: Vec<String>,
    /// That of the last named position of the moves.
    #[schema(required)]
    pub opening: Option<OpeningName>,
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

impl From<rules::Side> for Side {
    fn from(side: rules::Side) -> Side {
        side.pick(Side::Silver, Side::Bronze)
    }
}

impl From<Side> for rules::Side {
    fn from(side: Side) -> rules::Side {
        if side == Side::Silver { rules::Side::Silver } else { rules::Side::Bronze }
    }
}

impl<T> Sides<T> {
    pub fn from_fn(mut value: impl FnMut(rules::Side) -> T) -> Sides<T> {
        Sides { silver: value(rules::Side::Silver), bronze: value(rules::Side::Bronze) }
    }
}

fn victim(position: &Position, mv: Move) -> Option<String> {
    position.captured(mv).map(|role| Piece::new(!position.turn(), role).to_string())
}

pub(super) fn checked_king(position: &Position) -> Option<String> {
    position.is_check().then(|| position.king(position.turn()).to_string())
}

impl MoveView {
    pub fn new(position: &Position, mv: Move) -> MoveView {
        MoveView {
            uci: mv.to_string(),
            san: position.san(mv, Notation::English),
            capture: victim(position, mv)
                .map(|piece| Capture { square: mv.capture_square().to_string(), piece }),
            rook: mv
                .rook_hop()
                .map(|(from, to)| Hop { from: from.to_string(), to: to.to_string() }),
            promotion: mv.promotion().map(Role::name),
        }
    }
}

impl Ply {
    pub fn new(before: &Position, mv: Move) -> Ply {
        let after = before.play(mv);
        Ply {
            played: MoveView::new(before, mv),
            fen: after.fen(),
            checked_king: checked_king(&after),
        }
    }

    pub fn all_of(line: &PlayedMoves) -> Vec<Ply> {
        line.history().plies().map(|(before, mv)| Ply::new(before, mv)).collect()
    }
}

impl PositionView {
    pub fn new(line: &PlayedMoves) -> PositionView {
        let history = line.history();
        PositionView::with_status(line, history.status().into(), explain::situation(history))
    }

    pub(crate) fn with_status(
        line: &PlayedMoves,
        status: Status,
        explanation: Option<Explanation>,
    ) -> PositionView {
        let (history, playing) = (line.history(), status == Status::Playing);
        let position = history.position();
        let legal = if playing { position.legal_moves() } else { Default::default() };
        PositionView {
            fen: position.fen(),
            turn: position.turn().into(),
            check: position.is_check(),
            status,
            claimable: if playing { line.claims().collect() } else { Vec::new() },
            legal: legal.iter().map(Move::to_string).collect(),
            legal_moves: legal.iter().map(|&mv| MoveView::new(position, mv)).collect(),
            checked_king: checked_king(position),
            last_move: history.plies().next_back().map(|(before, mv)| MoveView::new(before, mv)),
            start_fen: history.start().fen(),
            moves: line.ucis().collect(),
            sans: line.sans().to_vec(),
            captured: history.plies().filter_map(|(before, mv)| victim(before, mv)).collect(),
            opening: Opening::of(history.positions()).map(Opening::names),
            explanation,
        }
    }
}
