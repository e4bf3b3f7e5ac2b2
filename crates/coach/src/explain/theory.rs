//! The rules of endings, in words.

use anneau_rules::{Piece, Role};
use anneau_words::{Explanation, Phrase, Tone};

use crate::theory::Theory;

pub(super) fn rule(theory: Theory) -> Explanation {
    let king = |army| Piece::new(army, Role::King);
    match theory {
        Theory::OutsideTheSquare { pawn } => {
            let sentence = Phrase::new("coach-pawn-square").piece("king", king(!pawn.piece.side));
            Explanation::new(sentence.piece("pawn", pawn.piece).square("square", pawn.square))
                .mark(pawn.square, Tone::Info)
        }
        Theory::Opposition { army } => {
            Explanation::new(Phrase::new("coach-opposition").side("army", army))
        }
        Theory::KeySquares { pawn, squares } => {
            let sentence = Phrase::new("coach-key-squares").piece("king", king(pawn.piece.side));
            let ends = [("first", squares.first()), ("last", squares.last())];
            let named =
                |it: Phrase, (name, end)| it.square(name, Option::unwrap_or(end, pawn.square));
            Explanation::new(ends.into_iter().fold(sentence.piece("pawn", pawn.piece), named))
                .marks(squares, Tone::Info)
        }
        Theory::Corner { army, corner, has_bishop } => {
            let id = if has_bishop { "coach-wrong-bishop" } else { "coach-rook-pawn" };
            let sentence = Phrase::new(id).piece("king", king(!army)).square("square", corner);
            let sentence = sentence.piece("pawn", Piece::new(army, Role::Pawn));
            Explanation::new(sentence.piece("bishop", Piece::new(army, Role::Bishop)))
                .mark(corner, Tone::Info)
        }
        Theory::LoneMinor { piece } => {
            Explanation::new(Phrase::new("coach-lone-minor").piece("piece", piece.piece))
        }
    }
}
