//! The refusals that need only a board: how each piece moves, and promotion.

use crate::{Bitboard, Board, Piece, Reason, Role, Side, Square, UciMove, attacks};

/// A reason with its squares.
pub(crate) type Breach = (Reason, Bitboard);

const NOWHERE: Bitboard = Bitboard::EMPTY;

impl Board {
    /// Knows nothing of castling. `passed` is the square that an enemy pawn has just passed.
    pub(crate) fn fault(
        &self,
        side: Side,
        attempt: UciMove,
        passed: Option<Square>,
    ) -> Option<Breach> {
        let UciMove { from, to, .. } = attempt;
        let piece = match self.piece_at(from) {
            None => return Some((Reason::EmptySquare, from.bit())),
            Some(piece) if piece.side != side => return Some((Reason::NotYourPiece, from.bit())),
            Some(piece) => piece,
        };
        let shape = match piece.role {
            Role::Pawn => self.pawn_fault(side, from, to, passed),
            _ => self.piece_fault(piece, from, to),
        };
        shape
            .or_else(|| self.safety_fault(piece, from, to, passed))
            .or_else(|| promotion_fault(piece, attempt))
    }

    fn pawn_fault(
        &self,
        side: Side,
        from: Square,
        to: Square,
        passed: Option<Square>,
    ) -> Option<Breach> {
        let rank = from.relative(side).rank();
        let ahead = to.relative(side).rank() as i8 - rank as i8;
        match (from.file().abs_diff(to.file()), ahead) {
            (_, ..=-1) => Some((Reason::PawnBackward, NOWHERE)),
            (0, 2) if rank != 1 => Some((Reason::PawnDoubleStep, NOWHERE)),
            (0, 1 | 2) => {
                let way = attacks::between(from, to) | to.bit();
                self.first_piece(from, way).map(|blocker| (Reason::PawnBlocked, blocker.bit()))
            }
            (1, 1) if self.side(side).contains(to) => Some((Reason::OwnPiece, to.bit())),
            (1, 1) if self.side(!side).contains(to) || passed == Some(to) => None,
            (1, 1) => {
                let alongside = to.bit().forward(!side) & self.pieces(!side, Role::Pawn);
                Some(if rank == 4 && alongside.any() {
                    (Reason::EnPassantNotNow, alongside)
                } else {
                    (Reason::PawnNothingToCapture, NOWHERE)
                })
            }
            _ => Some((Reason::WrongShape, NOWHERE)),
        }
    }

    fn piece_fault(&self, piece: Piece, from: Square, to: Square) -> Option<Breach> {
        if !attacks::of(piece, from, NOWHERE).contains(to) {
            Some((Reason::WrongShape, NOWHERE))
        } else if let Some(blocker) = self.first_piece(from, attacks::between(from, to)) {
            Some((Reason::Blocked, blocker.bit()))
        } else {
            self.side(piece.side).contains(to).then_some((Reason::OwnPiece, to.bit()))
        }
    }

    fn first_piece(&self, from: Square, way: Bitboard) -> Option<Square> {
        (way & self.occupied()).into_iter().min_by_key(|square| square.distance(from))
    }

    fn safety_fault(
        &self,
        piece: Piece,
        from: Square,
        to: Square,
        passed: Option<Square>,
    ) -> Option<Breach> {
        let mut after = *self;
        after.move_piece(from, to, None);
        if piece.role == Role::Pawn && passed == Some(to) {
            after.remove(Square::new(to.file(), from.rank()));
        }
        let king = after.king(piece.side)?;
        let attackers = after.attackers(king, !piece.side);
        if attackers.is_empty() {
            None
        } else if piece.role == Role::King {
            Some((Reason::KingIntoCheck, attackers))
        } else if self.attackers(king, !piece.side).any() {
            Some((Reason::StillInCheck, attackers | king.bit()))
        } else {
            Some((Reason::Pinned, attackers | king.bit()))
        }
    }
}

pub(super) fn promotion_fault(piece: Piece, attempt: UciMove) -> Option<Breach> {
    let promotes = piece.role == Role::Pawn && attempt.to.relative(piece.side).rank() == 7;
    let reason = match (promotes, attempt.promotion) {
        (true, None | Some(Role::Pawn)) => Reason::PromotionNeeded,
        (true, Some(Role::King)) => Reason::PromotionToKing,
        (false, Some(_)) => Reason::PromotionNotHere,
        _ => return None,
    };
    Some((reason, NOWHERE))
}
