//! Why a piece that a player picks up has no move.

use anneau_rules::{Piece, Role, Setup, Square, UciMove};

use super::refusal::rule_of;
use super::{check, joined, refusal};
use crate::{Explanation, Phrase, Tone};

/// Why the piece on `from` cannot move. `None` if it can, or if the square is empty.
pub fn stuck_piece(setup: &Setup, from: Square) -> Option<Explanation> {
    let (board, side) = (&setup.board, setup.turn);
    let piece = board.piece_at(from)?;
    if setup.legal_moves().iter().any(|mv| mv.from == from) {
        return None;
    }
    let refusal_to = |to| Some(refusal(setup, &setup.play(UciMove::new(from, to)).err()?));
    if piece.side != side {
        return refusal_to(from);
    }
    let phrase =
        |id| Phrase::new(id).piece("piece", piece).piece("king", Piece::new(side, Role::King));
    let checked = check::announce(setup);
    let explanation = match (board.targets(from).first(), piece.role, checked) {
        (Some(_), Role::King, _) => {
            check::draw_cage(Explanation::new(phrase("stuck-king")).rule("R13"), board, side)
        }
        (_, role, Some(check)) if role != Role::King => {
            Explanation { phrases: vec![phrase("stuck-in-check")], ..check }.rule("R17")
        }
        (Some(to), ..) => return refusal_to(to),
        (None, Role::Pawn, _) => {
            let ahead = from.bit().forward(side);
            let phrase = phrase("stuck-pawn").piece_on("other", board, Some(ahead.first()?));
            Explanation::new(phrase).marks(ahead, Tone::Danger).rule("R5")
        }
        (None, role, _) => Explanation::new(phrase("stuck-among-friends"))
            .marks(board.attacks_from(from), Tone::Danger)
            .rule(rule_of(role)),
    };
    Some(check::ways(setup).into_iter().fold(explanation, joined))
}
