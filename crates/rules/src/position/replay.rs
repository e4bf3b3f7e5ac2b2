//! Playing recorded moves one after another, with few branches.
//!
//! In a real game the processor cannot guess which piece moves next, or how many pieces aim at a
//! king. So the usual move is proved legal by looking for an attack on the king after it, and
//! checks and pins are worked out only when something needs them.

use std::hint::select_unpredictable;

use crate::{Bitboard, Move, Position, Role, San, Side, Square, Wing, attacks};

/// Holds a position whose checks and pins are out of date, and mends them when dropped.
pub(crate) struct Replay<'a>(&'a mut Position);

impl<'a> Replay<'a> {
    #[inline(always)]
    pub(crate) fn new(position: &'a mut Position) -> Replay<'a> {
        Replay(position)
    }

    /// Plays the move that [`Position::resolve_san`] finds, and gives it with its piece. `us` is
    /// the army to move, as a constant.
    #[inline(always)]
    pub(crate) fn play(&mut self, us: Side, san: &San) -> Option<(Move, Role)> {
        let (mv, role) = match self.usual_move(us, san) {
            Some(found) => found,
            None => self.any_move(san)?,
        };
        self.0.halfmove_clock = self.0.halfmove_clock.saturating_add(1);
        self.0.capture(us, self.0.board.role_at(mv.to()), mv.to());
        self.0.advance(us, role, mv);
        Some((mv, role))
    }

    /// The move, if one piece alone can get there, and it neither castles, promotes nor captures
    /// en passant.
    #[inline(always)]
    fn usual_move(&self, us: Side, san: &San) -> Option<(Move, Role)> {
        let San::Normal { role: Some(role), origins, to, promotion: None } = *san else {
            return None;
        };
        let board = &self.0.board;
        let from = board.reaching(us, role, origins & board.pieces(us, role), to).single()?;
        let king = select_unpredictable(role == Role::King, to, self.0.king(us));
        let occupied = board.occupied() ^ from.bit() | to.bit();
        let attackers = self.attackers(us, king, occupied) & !to.bit();
        let promoting = select_unpredictable(role == Role::Pawn, to.bit(), Bitboard::EMPTY);
        (attackers | promoting & Bitboard::END_RANKS)
            .is_empty()
            .then(|| (Move::plain(from, to), role))
    }

    /// With no look at the sliders' large tables, which a replay does not keep in the cache.
    #[inline(always)]
    fn attackers(&self, us: Side, square: Square, occupied: Bitboard) -> Bitboard {
        let board = &self.0.board;
        let leapers = attacks::knight(square) & board.role(Role::Knight)
            | attacks::pawn(us, square) & board.role(Role::Pawn)
            | attacks::king(square) & board.role(Role::King);
        leapers & board.side(!us) | attacks::in_sight(square, self.0.snipers(square, !us), occupied)
    }

    #[inline(always)]
    fn castling(&self, wing: Wing) -> Option<(Move, Role)> {
        let (us, occupied) = (self.0.turn, self.0.board.occupied());
        let crossed = wing.king_path(us) | self.0.king(us).bit();
        let allowed = self.0.castling.has(us, wing)
            && (wing.gap(us) & occupied).is_empty()
            && crossed.into_iter().all(|square| self.attackers(us, square, occupied).is_empty());
        allowed.then(|| (Move::castle(us, wing), Role::King))
    }

    #[inline(never)]
    fn any_move(&mut self, san: &San) -> Option<(Move, Role)> {
        if let San::Castle(wing) = *san {
            return self.castling(wing);
        }
        self.0.find_checks_and_pins();
        self.0.find_san(*san).map(|mv| (mv, self.0.mover(mv).role))
    }
}

impl Drop for Replay<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.find_checks_and_pins();
    }
}
