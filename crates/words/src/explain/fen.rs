//! Why a position cannot be read or played.

use anneau_rules::{FenError, Piece, Role, SetupError};

use crate::{Explanation, Phrase, Tone};

/// Names the place and the cause, and points at the pieces at fault.
pub fn fen_error(error: &FenError) -> Explanation {
    Explanation::new(match *error {
        FenError::Unplayable(cause) => return unplayable(cause),
        FenError::NotFen => Phrase::new("fen-not-fen"),
        FenError::FieldCount { found } => Phrase::new("fen-field-count").number("found", found),
        FenError::RankCount { found } => Phrase::new("fen-rank-count").number("found", found),
        FenError::RankLength { rank, found } => {
            Phrase::new("fen-rank-length").number("rank", rank).number("found", found)
        }
        FenError::AdjacentDigits { rank } => {
            Phrase::new("fen-adjacent-digits").number("rank", rank)
        }
        FenError::PieceLetter { rank, letter } => Phrase::new("fen-piece-letter")
            .number("rank", rank)
            .text("letter", letter.escape_debug()),
        FenError::Turn => Phrase::new("fen-turn"),
        FenError::Castling => Phrase::new("fen-castling"),
        FenError::EnPassant => Phrase::new("fen-en-passant"),
        FenError::HalfmoveClock => Phrase::new("fen-halfmove-clock"),
        FenError::FullmoveNumber => Phrase::new("fen-fullmove-number"),
    })
}

fn unplayable(cause: SetupError) -> Explanation {
    let about = |id, side| Phrase::new(id).side("army", side);
    match cause {
        SetupError::NoKing { side } => Explanation::new(about("fen-no-king", side)).rule("R4"),
        SetupError::SeveralKings { side, squares } => {
            Explanation::new(about("fen-several-kings", side).number("count", squares.count()))
                .marks(squares, Tone::Danger)
                .rule("R4")
        }
        SetupError::TooManyPawns { side, count } => {
            Explanation::new(about("fen-too-many-pawns", side).number("count", count)).rule("R4")
        }
        SetupError::TooManyPieces { side, count } => {
            Explanation::new(about("fen-too-many-pieces", side).number("count", count)).rule("R4")
        }
        SetupError::PawnOnEndRank { side, square } => {
            let phrase =
                Phrase::new("fen-pawn-on-end-rank").piece("piece", Piece::new(side, Role::Pawn));
            Explanation::new(phrase.square("square", square)).mark(square, Tone::Danger).rule("R7")
        }
        SetupError::IdleSideInCheck { side, king, role, from } => {
            let id = if role == Role::King { "fen-kings-touch" } else { "fen-idle-side-in-check" };
            let phrase = about(id, !side)
                .piece("king", Piece::new(side, Role::King))
                .piece("other", Piece::new(!side, role))
                .square("from", from);
            Explanation::new(phrase).arrow(from, king, Tone::Danger).rule("R16")
        }
    }
}
