//! Judging two squares in a position: castling first, then the board's own refusals.

use super::shape::{Breach, promotion_fault};
use crate::{Bitboard, Move, Piece, Position, Reason, Refusal, Role, UciMove, Wing};

impl Position {
    /// The legal move with those squares and that promotion, or why there is none.
    pub fn resolve(&self, attempt: UciMove) -> Result<Move, Refusal> {
        self.find_move(attempt).ok_or_else(|| self.refuse(attempt))
    }

    /// For a move that is not legal.
    pub(super) fn refuse(&self, attempt: UciMove) -> Refusal {
        let (reason, squares) =
            self.fault(attempt).unwrap_or((Reason::WrongShape, Bitboard::EMPTY));
        Refusal::new(reason, attempt, squares)
    }

    fn fault(&self, attempt: UciMove) -> Option<Breach> {
        let us = self.turn();
        match Wing::of_king_move(us, attempt.from, attempt.to) {
            Some(wing) if attempt.from == self.king(us) => self
                .castling_fault(wing)
                .or_else(|| promotion_fault(Piece::new(us, Role::King), attempt)),
            _ => self.board().fault(us, attempt, self.passed()),
        }
    }

    pub(super) fn castling_fault(&self, wing: Wing) -> Option<Breach> {
        let (board, us) = (self.board(), self.turn());
        if !self.castling().has(us, wing) {
            return Some((Reason::CastleMoved { wing, loss: None }, Bitboard::EMPTY));
        }
        let (start, landing) = wing.king_move(us);
        [
            (Reason::CastleBlocked, wing.gap(us) & board.occupied()),
            (Reason::CastleInCheck, board.attackers(start, !us)),
            (Reason::CastleThroughCheck, board.attackers(wing.rook_move(us).1, !us)),
            (Reason::CastleIntoCheck, board.attackers(landing, !us)),
        ]
        .into_iter()
        .find(|(_, squares)| squares.any())
    }
}
