//! Working out which piece an illegal SAN meant, to give that piece's reason.

use crate::{Bitboard, Piece, Position, Reason, Refusal, Role, San, Square, UciMove};

/// How near a piece comes to making the move: the nearest one is the one that was meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Never,
    AgainstItsRules,
    Obstructed,
    Reaches,
    Legal,
}

impl Position {
    /// For a SAN that names no single legal move.
    #[cold]
    pub(crate) fn refuse_san(&self, san: San) -> Refusal {
        let us = self.turn();
        match san {
            San::Castle(wing) => {
                let (from, to) = wing.king_move(us);
                let moved = (Reason::CastleMoved { wing, loss: None }, Bitboard::EMPTY);
                let (reason, squares) = self.castling_fault(wing).unwrap_or(moved);
                Refusal::new(reason, UciMove::new(from, to), squares)
            }
            San::Normal { role, origins, to, promotion } => match (role, origins.single()) {
                (None, Some(from)) if from != to => self.refuse(UciMove { from, to, promotion }),
                (None, _) => Refusal::of_text(Reason::Unreadable),
                (Some(role), _) => self.refuse_named(Piece::new(us, role), origins, to, promotion),
            },
        }
    }

    fn refuse_named(
        &self,
        piece: Piece,
        origins: Bitboard,
        to: Square,
        promotion: Option<Role>,
    ) -> Refusal {
        let named = origins & self.board().pieces(piece.side, piece.role) & !to.bit();
        let fit = |from| self.fit(piece.role, from, to);
        let best = named.into_iter().map(fit).max().unwrap_or(Fit::Never);
        let meant: Bitboard = named.into_iter().filter(|&from| fit(from) == best).collect();
        let all_stopped_alike = || {
            let refusal = |from| self.refuse(UciMove { from, to, promotion });
            let mut faults = meant.into_iter().map(refusal).map(|r| (r.reason, r.squares));
            faults.next().is_some_and(|first| faults.all(|other| other == first))
        };
        let is_there = (origins & self.board().pieces(piece.side, piece.role)).contains(to);
        match meant.first().filter(|_| !(is_there && best == Fit::Never)) {
            Some(from) if !meant.several() || (best == Fit::Reaches && all_stopped_alike()) => {
                self.refuse(UciMove { from, to, promotion })
            }
            _ if best == Fit::Legal => {
                Refusal { reason: Reason::Ambiguous { piece, to }, attempt: None, squares: meant }
            }
            _ => {
                Refusal { reason: Reason::NoSuchPiece { piece, to }, attempt: None, squares: named }
            }
        }
    }

    fn fit(&self, role: Role, from: Square, to: Square) -> Fit {
        let promotes = role == Role::Pawn && Bitboard::END_RANKS.contains(to);
        let attempt = UciMove { from, to, promotion: promotes.then_some(Role::Queen) };
        match self.resolve(attempt).map_err(|refusal| refusal.reason) {
            Ok(_) => Fit::Legal,
            Err(Reason::WrongShape) => Fit::Never,
            Err(Reason::PawnBackward | Reason::PawnDoubleStep) => Fit::AgainstItsRules,
            Err(Reason::Blocked | Reason::PawnBlocked) => Fit::Obstructed,
            Err(_) => Fit::Reaches,
        }
    }
}
