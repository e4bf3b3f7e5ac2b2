//! What a capture wins once both armies have taken back all they want to.
//!
//! Unlike the engine's quick estimate, this obeys pins and works on any board, since sentences
//! rest on it.

use anneau_rules::{Board, Role, Side, Square};

/// In pawns, with the king above everything.
pub fn worth(role: Role) -> i32 {
    if role == Role::King { 100 } else { role.worth().into() }
}

pub(crate) fn worth_at(board: &Board, square: Square) -> i32 {
    board.role_at(square).map_or(0, worth)
}

/// An army's pieces less the other's, in pawns.
pub(crate) fn material(board: &Board, side: Side) -> i32 {
    let signed = |owner, role: Role| i32::from(role.worth()) * if owner == side { 1 } else { -1 };
    board.iter().map(|(_, piece)| signed(piece.side, piece.role)).sum()
}

/// A capture, and what it wins in the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub from: Square,
    pub to: Square,
    pub gain: i32,
}

/// The board after a capture, unless it exposes the taker's own king.
fn after_capture(board: &Board, from: Square, to: Square) -> Option<Board> {
    let side = board.piece_at(from)?.side;
    let mut after = *board;
    after.move_piece(from, to, None);
    let exposed = after.king(side).is_some_and(|king| after.attackers(king, !side).any());
    (!exposed).then_some(after)
}

/// What the piece on `from` wins by taking on `to`; `None` when it may not.
pub(crate) fn capture_gain(board: &Board, from: Square, to: Square) -> Option<i32> {
    let after = after_capture(board, from, to)?;
    let taken_back = cheapest_capture(&after, to).map_or(0, |reply| reply.gain.max(0));
    Some(worth_at(board, to) - taken_back)
}

/// The capture of a piece by the least of its attackers that may take it.
pub(crate) fn cheapest_capture(board: &Board, to: Square) -> Option<Threat> {
    let victim = board.piece_at(to).filter(|piece| piece.role != Role::King)?;
    let from = (board.attackers(to, !victim.side).into_iter())
        .filter(|&from| after_capture(board, from, to).is_some())
        .min_by_key(|&from| worth_at(board, from))?;
    Some(Threat { from, to, gain: capture_gain(board, from, to)? })
}

/// The pieces that an army would lose if the other were to move, the worst loss first.
pub fn in_danger(board: &Board, side: Side) -> Vec<Threat> {
    let mut threats: Vec<_> = (board.side(side).into_iter())
        .filter_map(|square| cheapest_capture(board, square))
        .filter(|threat| threat.gain > 0)
        .collect();
    threats.sort_by_key(|threat| -threat.gain);
    threats
}

#[cfg(test)]
mod tests {
    use super::*;

    fn silver_losses(fen: &str) -> Vec<String> {
        let threats = in_danger(&Board::from_fen(fen).unwrap(), Side::Silver);
        threats.iter().map(|t| format!("{}x{} {}", t.from, t.to, t.gain)).collect()
    }

    #[test]
    fn a_guarded_piece_is_in_danger_only_from_a_cheaper_one() {
        assert_eq!(silver_losses("3r3k/8/8/8/3N4/8/8/K7"), ["d8xd4 3"]);
        assert!(silver_losses("3r3k/8/8/8/3N4/2P5/8/K7").is_empty());
        assert_eq!(silver_losses("7k/8/8/4p3/3N4/2P5/8/K7"), ["e5xd4 2"]);
    }

    #[test]
    fn pinned_pieces_neither_attack_nor_guard() {
        assert!(silver_losses("4k3/4n3/8/3B4/8/8/8/K3R3").is_empty());
        assert_eq!(silver_losses("2rr3k/8/8/8/3N4/2P5/1P6/2K5"), ["d8xd4 3"]);
    }

    #[test]
    fn a_king_cannot_take_back_under_a_second_attacker() {
        assert!(silver_losses("3r3k/8/8/8/8/8/3N4/3K4").is_empty());
        assert_eq!(silver_losses("3r3k/3r4/8/8/8/8/3N4/3K4"), ["d7xd2 3"]);
    }
}
