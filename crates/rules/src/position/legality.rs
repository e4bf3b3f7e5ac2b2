//! Judging one move without generating the others.

use crate::{Bitboard, Move, Position, Role, Square, UciMove, Wing, attacks};

impl Position {
    /// Whether a move, perhaps from another position or from a table, is legal here.
    pub fn is_legal(&self, mv: Move) -> bool {
        self.find_move(mv.uci()) == Some(mv)
    }

    /// The legal move with those squares and that promotion. [`Position::resolve`] also says why
    /// there is none.
    pub fn find_move(&self, UciMove { from, to, promotion }: UciMove) -> Option<Move> {
        let role = self.board.piece_at(from).filter(|piece| piece.side == self.turn)?.role;
        if self.board.targets(from).contains(to) {
            return self
                .keeps_king_safe(role, from, to)
                .then(|| arrival(role, from, to, promotion))?;
        }
        match (role, promotion) {
            (Role::King, None) => self.find_castling(Wing::of_king_move(self.turn, from, to)?),
            (Role::Pawn, None) => (self.passed == Some(to)
                && self.en_passant_capturers().contains(from))
            .then(|| Move::en_passant(from, to)),
            _ => None,
        }
    }

    /// Where the piece on a square can legally go.
    pub fn legal_targets(&self, from: Square) -> Bitboard {
        self.legal_moves().iter().filter(|mv| mv.from() == from).map(|mv| mv.to()).collect()
    }

    #[inline]
    pub(crate) fn find_castling(&self, wing: Wing) -> Option<Move> {
        let us = self.turn;
        let safe = |square| self.board.attackers(square, !us).is_empty();
        let allowed = self.castling.has(us, wing)
            && !self.is_check()
            && (wing.gap(us) & self.board.occupied()).is_empty()
            && wing.king_path(us).into_iter().all(safe);
        allowed.then(|| Move::castle(us, wing))
    }

    /// For a move that the piece can make by its shape, castling and en passant aside.
    #[inline(always)]
    pub(crate) fn keeps_king_safe(&self, role: Role, from: Square, to: Square) -> bool {
        let us = self.turn;
        if role == Role::King {
            let occupied = self.board.occupied() ^ from.bit();
            return self.board.attackers_through(to, !us, occupied).is_empty();
        }
        if (self.checkers | (self.pinned & from.bit())).is_empty() {
            return true;
        }
        !self.checkers.several()
            && self.evasion_squares(us).contains(to)
            && (!self.pinned.contains(from) || attacks::line(self.king(us), from).contains(to))
    }
}

/// The move of a piece that can reach `to`, if it promotes exactly when it must.
#[inline(always)]
pub(crate) fn arrival(
    role: Role,
    from: Square,
    to: Square,
    promotion: Option<Role>,
) -> Option<Move> {
    let promotes = role == Role::Pawn && Bitboard::END_RANKS.contains(to);
    match (promotes, promotion) {
        (false, None) => Some(Move::plain(from, to)),
        (true, Some(Role::Pawn | Role::King) | None) | (false, Some(_)) => None,
        (true, Some(role)) => Some(Move::promoting(from, to, role)),
    }
}
