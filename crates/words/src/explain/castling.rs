//! Why a king cannot castle.

use anneau_rules::{
    Bitboard, Board, CastlingLoss, Piece, Reason, Role, Side, Square, UciMove, Wing,
};

use crate::{Explanation, Phrase, Tone};

fn phrase(id: &str, side: Side) -> Phrase {
    Phrase::new(id)
        .piece("king", Piece::new(side, Role::King))
        .piece("rook", Piece::new(side, Role::Rook))
}

pub(super) fn right_lost(
    board: &Board,
    side: Side,
    wing: Wing,
    loss: Option<CastlingLoss>,
) -> Explanation {
    let (home, corner) = (wing.king_move(side).0, wing.rook_move(side).0);
    let king = board.king(side).unwrap_or(home);
    let (id, number, culprits) = match loss {
        Some(CastlingLoss::KingMoved(number)) => ("castle-king-moved", number, king.bit()),
        Some(CastlingLoss::Castled(number)) => ("castle-already-done", number, king.bit()),
        Some(CastlingLoss::RookMoved(number)) => ("castle-rook-moved", number, corner.bit()),
        Some(CastlingLoss::RookCaptured(number)) => ("castle-rook-captured", number, corner.bit()),
        None if king != home => ("castle-king-away", 0, king.bit()),
        None if board.piece_at(corner) != Some(Piece::new(side, Role::Rook)) => {
            ("castle-rook-away", 0, corner.bit())
        }
        None => ("castle-one-moved", 0, king.bit() | corner.bit()),
    };
    let phrase = phrase(&format!("refusal-{id}"), side).number("move", number);
    Explanation::new(phrase.square("corner", corner)).marks(culprits, Tone::Danger).rule("R15")
}

/// The right stands, but `culprits` are in the way or attack a square of the king's.
pub(super) fn prevented(
    board: &Board,
    side: Side,
    reason: Reason,
    UciMove { from, to, .. }: UciMove,
    culprits: Bitboard,
) -> Explanation {
    let attacked = match reason {
        Reason::CastleInCheck => Some(from),
        Reason::CastleThroughCheck => Some(Square::new(from.file().midpoint(to.file()), to.rank())),
        Reason::CastleIntoCheck => Some(to),
        _ => None,
    };
    let phrase = phrase(&format!("refusal-{}", reason.code()), side)
        .piece_on("other", board, culprits.first())
        .number("count", culprits.count())
        .square("square", attacked.unwrap_or(to));
    let explanation = Explanation::new(phrase).rule("R15");
    match attacked {
        Some(square) => explanation.attacks(culprits, square).mark(square, Tone::Danger),
        None => explanation.marks(culprits, Tone::Danger),
    }
}
