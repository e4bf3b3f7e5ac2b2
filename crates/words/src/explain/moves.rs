//! Legal moves in words.

use anneau_rules::{Move, Piece, Position, Role, Wing};

use crate::{Explanation, Phrase, Tone};

/// One sentence that tells a legal move in `position`, as a screen reader should hear it.
pub fn describe_move(position: &Position, mv: Move) -> Phrase {
    let id = match (mv.castling(), position.is_capture(mv), mv.promotion()) {
        (Some(Wing::Short), ..) => "move-castle-short",
        (Some(Wing::Long), ..) => "move-castle-long",
        _ if mv.is_en_passant() => "move-en-passant",
        (_, false, None) => "move-plain",
        (_, true, None) => "move-capture",
        (_, false, Some(_)) => "move-promotion",
        (_, true, Some(_)) => "move-capture-promotion",
    };
    phrase(id, position, mv)
}

/// Explains en passant, castling or a promotion, just played in `position`.
pub(super) fn special_move(position: &Position, mv: Move) -> Option<Explanation> {
    let told = |id| Explanation::new(phrase(id, position, mv));
    if mv.is_en_passant() {
        let victim = mv.capture_square();
        let start = mv.to().bit().forward(position.turn()).first()?;
        let drawn = told("special-en-passant").arrow(start, victim, Tone::Info);
        let drawn = drawn.arrow(mv.from(), mv.to(), Tone::Good).mark(mv.to(), Tone::Hint);
        Some(drawn.mark(victim, Tone::Danger).rule("R14"))
    } else if let Some((from, to)) = mv.rook_hop() {
        Some(
            told("special-castling")
                .marks([mv.to(), to], Tone::Good)
                .arrow(from, to, Tone::Info)
                .rule("R15"),
        )
    } else {
        mv.promotion().map(|_| told("special-promotion").mark(mv.to(), Tone::Good).rule("R7"))
    }
}

fn phrase(id: &str, position: &Position, mv: Move) -> Phrase {
    let phrase = Phrase::new(id)
        .piece("piece", position.mover(mv))
        .piece_on("victim", position.board(), Some(mv.capture_square()))
        .square("from", mv.from())
        .square("to", mv.to());
    match (mv.promotion(), mv.castling()) {
        (Some(role), _) => phrase.piece("promoted", Piece::new(position.turn(), role)),
        (_, Some(_)) => phrase.piece("rook", Piece::new(position.turn(), Role::Rook)),
        _ => phrase,
    }
}
