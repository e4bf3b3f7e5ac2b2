//! A check, its ways out, and the squares that a king is denied.

use anneau_rules::{Bitboard, Board, Role, Setup, Side, Square, UciMove, attacks};

use super::joined;
use crate::{Explanation, Phrase, Tone};

/// The king of the army to move and his attackers, if he is in check.
fn checked_king(setup: &Setup) -> Option<(Square, Bitboard)> {
    let king = setup.board.king(setup.turn)?;
    let checkers = setup.board.attackers(king, !setup.turn);
    checkers.any().then_some((king, checkers))
}

pub(super) fn announce(setup: &Setup) -> Option<Explanation> {
    let (king, checkers) = checked_king(setup)?;
    let phrase = Phrase::new("check-announce")
        .number("count", checkers.count())
        .piece_on("king", &setup.board, Some(king))
        .piece_on("other", &setup.board, checkers.first());
    Some(Explanation::new(phrase).attacks(checkers, king).mark(king, Tone::Danger).rule("R16"))
}

/// A check, and which of the three ways out of it exist. `None` out of check, and in checkmate.
pub fn ways_out(setup: &Setup) -> Option<Explanation> {
    Some(joined(announce(setup)?, ways(setup)?).rule("R17"))
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Capture,
    Move,
    Block,
}

pub(super) fn ways(setup: &Setup) -> Option<Explanation> {
    let (board, (king, checkers)) = (&setup.board, checked_king(setup)?);
    let victim = |mv: &UciMove| {
        let en_passant =
            board.role_at(mv.from) == Some(Role::Pawn) && setup.en_passant == Some(mv.to);
        if en_passant { Square::new(mv.to.file(), mv.from.rank()) } else { mv.to }
    };
    let way = |mv: &UciMove| match mv.from {
        _ if checkers.contains(victim(mv)) => Way::Capture,
        from if from == king => Way::Move,
        _ => Way::Block,
    };
    let moves = setup.legal_moves();
    let open: Vec<&str> = [(Way::Capture, "capture"), (Way::Move, "move"), (Way::Block, "block")]
        .into_iter()
        .filter_map(|(wanted, name)| moves.iter().any(|mv| way(mv) == wanted).then_some(name))
        .collect();
    let captured = moves.iter().map(victim).find(|&square| checkers.contains(square));
    let phrase = Phrase::new("check-ways-out")
        .text("ways", open.join("-"))
        .piece_on("king", board, Some(king))
        .piece_on("other", board, captured.or(checkers.first()));
    let draw = |drawn: Explanation, mv: &UciMove| drawn.arrow(mv.from, mv.to, Tone::Good);
    (!moves.is_empty()).then(|| moves.iter().fold(Explanation::new(phrase).rule("R17"), draw))
}

/// Shows, for each square around the king of `side`, the friend on it or an enemy that guards it.
pub(super) fn draw_cage(mut explanation: Explanation, board: &Board, side: Side) -> Explanation {
    let Some(king) = board.king(side) else { return explanation };
    for square in attacks::king(king) {
        let guards = board.attackers_through(square, !side, board.occupied() ^ king.bit());
        if board.side(side).contains(square) {
            explanation = explanation.mark(square, Tone::Info);
        } else if let Some(guard) = guards.into_iter().min_by_key(|guard| guard.distance(square)) {
            explanation = explanation.mark(square, Tone::Danger).arrow(guard, square, Tone::Info);
        }
    }
    explanation
}
