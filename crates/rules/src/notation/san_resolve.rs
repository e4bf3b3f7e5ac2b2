//! Finding the move that a SAN names, backward from its target square.

use std::hint::select_unpredictable;

use crate::position::arrival;
use crate::{Bitboard, Board, Move, Position, Refusal, Role, San, Side, Square, UciMove, attacks};

impl Position {
    /// The one legal move that a SAN names, or why there is none.
    pub fn resolve_san(&self, san: San) -> Result<Move, Refusal> {
        self.find_san(san).ok_or_else(|| self.refuse_san(san))
    }

    /// [`Position::resolve_san`] without the reason.
    pub(crate) fn find_san(&self, san: San) -> Option<Move> {
        let (role, origins, to, promotion) = match san {
            San::Castle(wing) => return self.find_castling(wing),
            San::Normal { role, origins, to, promotion } => (role, origins, to, promotion),
        };
        let Some(role) = role else {
            return self.find_move(UciMove { from: origins.single()?, to, promotion });
        };
        let named = origins & self.board().pieces(self.turn(), role);
        let movers = self.legal_origins(role, named, to);
        match (movers.single(), role) {
            (Some(from), _) => arrival(role, from, to, promotion),
            // What is left is castling written as a king's move, and en passant.
            (None, Role::King) => self.find_move(UciMove { from: named.single()?, to, promotion }),
            (None, Role::Pawn) if self.en_passant() == Some(to) && movers.is_empty() => {
                let from = (named & self.en_passant_capturers()).single()?;
                promotion.is_none().then(|| Move::en_passant(from, to))
            }
            (None, _) => None,
        }
    }

    /// Which of `pieces`, all of that role, can legally go to `to`, castling and en passant aside.
    #[inline(always)]
    pub(crate) fn legal_origins(&self, role: Role, pieces: Bitboard, to: Square) -> Bitboard {
        let mut movers = self.board().reaching(self.turn(), role, pieces, to);
        if role == Role::King || (self.checkers() | (self.pinned() & movers)).any() {
            for from in movers {
                if !self.keeps_king_safe(role, from, to) {
                    movers ^= from.bit();
                }
            }
        }
        movers
    }
}

impl Board {
    /// Which of `pieces`, all of that army and role, can go to `to` by their own way of moving.
    #[inline(always)]
    pub(crate) fn reaching(&self, us: Side, role: Role, pieces: Bitboard, to: Square) -> Bitboard {
        let near = pieces & attacks::approaches(us, role, self.side(!us).contains(to), to);
        let near = select_unpredictable(self.side(us).contains(to), Bitboard::EMPTY, near);
        attacks::in_sight(to, near, self.occupied())
    }
}
