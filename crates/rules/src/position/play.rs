//! Playing a move, and keeping the hash, checks and pins up to date.

use super::zobrist;
use crate::{Bitboard, Move, Piece, Position, Role, Side, Square, accelerated, attacks};

impl Position {
    /// The position after a move, which must be legal here: see [`Position::is_legal`].
    #[must_use]
    pub fn play(&self, mv: Move) -> Position {
        accelerated! {
            let mut next = *self;
            next.advance(mv);
            next
        }
    }

    /// The position after passing the turn, as a search or an annotator does. `None` in check.
    #[must_use]
    pub fn play_null(&self) -> Option<Position> {
        if self.is_check() {
            return None;
        }
        let mut next = *self;
        next.withdraw_en_passant();
        next.halfmove_clock = next.halfmove_clock.saturating_add(1);
        next.hand_over(self.turn);
        Some(next)
    }

    /// Plays a legal move in place. For loops inside [`accelerated!`].
    #[inline(always)]
    pub(crate) fn advance(&mut self, mv: Move) {
        match self.turn {
            Side::Silver => self.advance_as(Side::Silver, mv),
            Side::Bronze => self.advance_as(Side::Bronze, mv),
        }
    }

    /// Callers pass a constant for `us`, the army to move, so that each army gets its own code.
    #[inline(always)]
    pub(crate) fn advance_as(&mut self, us: Side, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        let role = self.mover(mv).role;
        self.withdraw_en_passant();
        self.halfmove_clock =
            if role == Role::Pawn { 0 } else { self.halfmove_clock.saturating_add(1) };
        if let Some(victim) = self.board.role_at(to) {
            self.toggle(Piece::new(!us, victim), to);
            self.halfmove_clock = 0;
        }
        self.slide(Piece::new(us, role), from, to);
        if !mv.is_plain() {
            self.finish_special(us, mv);
        }

        let rights = self.castling.after_touching(from).after_touching(to);
        self.hash ^= zobrist::castling(self.castling) ^ zobrist::castling(rights);
        self.castling = rights;
        self.hand_over(us);

        let passed = from.shifted(us.pick(8, -8));
        let rivals = attacks::pawn(us, passed) & self.board.pieces(!us, Role::Pawn);
        if (role == Role::Pawn) & (from.index() ^ to.index() == 16) & rivals.any() {
            self.offer_en_passant(passed, !us);
        }
    }

    #[inline(always)]
    fn finish_special(&mut self, us: Side, mv: Move) {
        if let Some(role) = mv.promotion() {
            self.toggle(Piece::new(us, Role::Pawn), mv.to());
            self.toggle(Piece::new(us, role), mv.to());
            self.board.label(mv.to(), Some(role));
        } else if let Some(wing) = mv.castling() {
            let (from, to) = wing.rook_move(us);
            self.slide(Piece::new(us, Role::Rook), from, to);
        } else {
            self.toggle(Piece::new(!us, Role::Pawn), mv.capture_square());
            self.board.label(mv.capture_square(), None);
        }
    }

    #[inline(always)]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.board.toggle(piece, square.bit());
        self.hash ^= zobrist::piece(piece, square);
    }

    #[inline(always)]
    fn slide(&mut self, piece: Piece, from: Square, to: Square) {
        self.board.toggle(piece, from.bit() | to.bit());
        self.board.label(from, None);
        self.board.label(to, Some(piece.role));
        self.hash ^= zobrist::piece(piece, from) ^ zobrist::piece(piece, to);
    }

    #[inline(always)]
    fn hand_over(&mut self, mover: Side) {
        self.turn = !mover;
        self.hash ^= zobrist::BRONZE_TO_MOVE;
        self.fullmove_number = self.fullmove_number.saturating_add(mover.pick(0, 1));
        self.find_checks_and_pins(!mover);
    }

    /// The line pieces of `by` that would attack `king` on an empty board.
    #[inline(always)]
    pub(super) fn snipers(&self, king: Square, by: Side) -> Bitboard {
        let straight = attacks::straight_rays(king) & self.board.straight_sliders();
        let diagonal = attacks::diagonal_rays(king) & self.board.diagonal_sliders();
        (straight | diagonal) & self.board.side(by)
    }

    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self, us: Side) {
        let (board, king) = (&self.board, self.king(us));
        let leapers = (attacks::knight(king) & board.role(Role::Knight))
            | (attacks::pawn(us, king) & board.role(Role::Pawn));
        let mut checkers = leapers & board.side(!us);
        let mut shields = Bitboard::EMPTY;
        for sniper in self.snipers(king, !us) {
            let between = attacks::between(king, sniper) & board.occupied();
            checkers |= if between.is_empty() { sniper.bit() } else { Bitboard::EMPTY };
            shields |= if between.several() { Bitboard::EMPTY } else { between };
        }
        self.pinned = shields & board.side(us);
        self.checkers = checkers;
    }

    #[inline(always)]
    fn withdraw_en_passant(&mut self) {
        if let Some(square) = self.en_passant() {
            self.hash ^= zobrist::en_passant(square);
        }
        (self.passed, self.en_passant_files) = (None, 0);
    }

    /// Settles now which pawns of `us` may capture on `passed`, since only a legal capture makes
    /// the position a different one.
    #[inline(always)]
    pub(super) fn offer_en_passant(&mut self, passed: Square, us: Side) {
        let (king, victim) = (self.king(us), passed.bit().forward(!us));
        for from in attacks::pawn(!us, passed) & self.board.pieces(us, Role::Pawn) {
            self.passed = Some(passed);
            let occupied = self.board.occupied() ^ from.bit() ^ passed.bit() ^ victim;
            if self.board.attackers_through(king, !us, occupied).is_empty() {
                self.en_passant_files |= 1 << from.file();
            }
        }
        if self.en_passant_files != 0 {
            self.hash ^= zobrist::en_passant(passed);
        }
    }
}
