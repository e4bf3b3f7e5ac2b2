//! A move in words, since a child has not learnt to read "Bxa6".

use anneau_rules::{Move, Piece, Position};
use anneau_words::{Explanation, Phrase, Tone};

/// The message `id`, with all that a sentence may say of a move.
pub(crate) fn about_move(id: &str, position: &Position, mv: Move) -> Phrase {
    let piece = position.mover(mv);
    let victim = position.captured(mv).map(|role| Piece::new(!piece.side, role));
    let kind = match (victim, mv.promotion()) {
        _ if mv.is_en_passant() => "en-passant",
        _ if mv.castling().is_some() => "castling",
        (Some(_), Some(_)) => "capture-promotion",
        (Some(_), None) => "capture",
        (None, Some(_)) => "promotion",
        (None, None) => "step",
    };
    let check = if position.play(mv).is_check() { "yes" } else { "no" };
    let mut phrase = Phrase::new(id).text("kind", kind).text("check", check).piece("piece", piece);
    phrase = phrase.square("from", mv.from()).square("square", mv.capture_square());
    if let Some(victim) = victim {
        phrase = phrase.piece("victim", victim);
    }
    match mv.promotion() {
        Some(role) => phrase.piece("promoted", Piece::new(piece.side, role)).role("role", role),
        None => phrase,
    }
}

/// The same, with its arrow.
pub(crate) fn told_move(id: &str, position: &Position, mv: Move, tone: Tone) -> Explanation {
    Explanation::new(about_move(id, position, mv)).arrow(mv.from(), mv.to(), tone)
}

/// Follows a sentence about a move, if it promotes: the choice of piece may be the whole point.
pub(super) fn promotion(position: &Position, mv: Move) -> Option<Phrase> {
    mv.promotion().map(|_| about_move("coach-promotes", position, mv))
}
