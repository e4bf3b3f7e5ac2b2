//! Forks, pins and skewers as they stand on a board.

use anneau_rules::{Bitboard, Board, Position, Role, Square, attacks};

use super::exchange::{capture_gain, cheapest_capture, worth_at};

/// Two enemy pieces, one behind the other on an attacker's line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub front: Square,
    pub behind: Square,
}

/// The pieces, pawns aside, that the piece on `by` checks or would win by taking.
pub(super) fn prey(board: &Board, by: Square) -> Bitboard {
    let Some(piece) = board.piece_at(by) else { return Bitboard::EMPTY };
    let attacked = board.attacks_from(by) & board.side(!piece.side) & !board.role(Role::Pawn);
    let is_prey = |&square: &Square| {
        board.role_at(square) == Some(Role::King) || capture_gain(board, by, square) > Some(0)
    };
    attacked.into_iter().filter(is_prey).collect()
}

/// Whether taking the piece would cost the other army more than it wins.
fn stands_firm(board: &Board, square: Square) -> bool {
    cheapest_capture(board, square).is_none_or(|capture| capture.gain < 0)
}

/// The victims of the piece on `by`: two or more, or none when it is no fork or can be taken.
pub fn fork(board: &Board, by: Square) -> Bitboard {
    let victims = prey(board, by);
    if victims.several() && stands_firm(board, by) { victims } else { Bitboard::EMPTY }
}

pub(super) fn lineups(board: &Board, by: Square) -> impl Iterator<Item = Lineup> + '_ {
    board.piece_at(by).into_iter().flat_map(move |piece| {
        let (enemies, seen) = (board.side(!piece.side), board.attacks_from(by));
        (seen & enemies).into_iter().filter_map(move |front| {
            let through = attacks::of(piece, by, board.occupied() & !front.bit());
            Some(Lineup { front, behind: (through & !seen & enemies).first()? })
        })
    })
}

impl Lineup {
    /// Whether the piece behind would be in check, or lost, with the front one gone.
    fn shields(self, board: &Board, by: Square) -> bool {
        let mut opened = *board;
        opened.remove(self.front);
        opened.role_at(self.behind) == Some(Role::King)
            || capture_gain(&opened, by, self.behind) > Some(0)
    }

    pub(super) fn is_pin(self, board: &Board, by: Square) -> bool {
        worth_at(board, self.front) < worth_at(board, self.behind) && self.shields(board, by)
    }

    pub(super) fn is_skewer(self, board: &Board, by: Square) -> bool {
        worth_at(board, self.front) > worth_at(board, self.behind)
            && prey(board, by).contains(self.front)
    }
}

/// The piece that `by` pins to a dearer one, unless `by` would simply be lost.
pub fn pin(board: &Board, by: Square) -> Option<Lineup> {
    let is_lost = cheapest_capture(board, by).is_some_and(|capture| capture.gain > 0);
    lineups(board, by).find(|lineup| !is_lost && lineup.is_pin(board, by))
}

/// The piece that `by` drives away to win the lesser one behind it, unless `by` can be taken.
pub fn skewer(board: &Board, by: Square) -> Option<Lineup> {
    lineups(board, by)
        .find(|lineup| lineup.is_skewer(board, by) && lineup.shields(board, by))
        .filter(|_| stands_firm(board, by))
}

/// Whether a rook or queen mates along the king's own rank, while his own pieces shut him in.
pub fn is_back_rank_mate(position: &Position) -> bool {
    let (side, board) = (position.turn(), position.board());
    let (king, home) = (position.king(side), Bitboard::rank(0).relative(side));
    let ahead = attacks::king(king) & !home;
    home.contains(king)
        && (position.checkers() & home).any()
        && (ahead & board.side(side)).count() >= 2
        && position.is_checkmate()
}

#[cfg(test)]
mod tests {
    use anneau_rules::Square::*;

    use super::*;

    fn board(fen: &str) -> Board {
        Board::from_fen(fen).unwrap()
    }

    #[test]
    fn a_fork_has_two_real_victims_and_cannot_be_taken() {
        assert_eq!(fork(&board("r3k3/2N5/8/8/8/8/8/4K3"), C7), A8.bit() | E8.bit());
        assert!(fork(&board("r2qk3/2N5/8/8/8/8/8/4K3"), C7).is_empty());
        assert!(fork(&board("6k1/1p6/n7/8/2Q5/8/8/4K3"), C4).is_empty());
        assert_eq!(fork(&board("6k1/8/n7/8/2Q5/8/8/4K3"), C4), A6.bit() | G8.bit());
    }

    #[test]
    fn the_dearer_piece_is_behind_in_a_pin_and_in_front_in_a_skewer() {
        let pinned = board("4k3/8/4q3/8/8/8/8/3KR3");
        assert_eq!(pin(&pinned, E1), Some(Lineup { front: E6, behind: E8 }));
        assert_eq!(skewer(&pinned, E1), None);
        let skewered = board("4q3/8/4k3/8/8/8/8/3KR3");
        assert_eq!(skewer(&skewered, E1), Some(Lineup { front: E6, behind: E8 }));
        assert_eq!(pin(&skewered, E1), None);
    }

    #[test]
    fn an_attacker_that_is_simply_taken_does_neither() {
        assert_eq!(pin(&board("4k3/8/4q3/8/8/8/8/K3R3"), E1), None);
        assert_eq!(skewer(&board("4q3/8/4k3/8/8/5n2/8/K3R3"), E1), None);
    }
}
