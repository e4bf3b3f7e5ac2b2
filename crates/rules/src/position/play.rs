//! Playing a move, and keeping the hash, checks and pins up to date.

use std::hint::select_unpredictable;
use std::mem::MaybeUninit;

use super::zobrist;
use crate::cpu::accelerated_fn;
use crate::{Bitboard, Move, Piece, Position, Role, Side, Square, attacks};

accelerated_fn! {
    /// One call that fills an empty place lets the compiler aim it at the caller's own variable.
    /// Otherwise it copies the result, and that copy stalls on the small writes just made.
    fn play_into(position: &Position, mv: Move, next: &mut MaybeUninit<Position>) {
        match position.turn {
            Side::Silver => position.play_as(Side::Silver, mv, next),
            Side::Bronze => position.play_as(Side::Bronze, mv, next),
        };
    }
}

impl Position {
    /// The position after a move, which must be legal here: see [`Position::is_legal`].
    #[must_use]
    #[inline(never)]
    pub fn play(&self, mv: Move) -> Position {
        let mut next = MaybeUninit::uninit();
        play_into(self, mv, &mut next);
        // SAFETY: `play_into` writes a whole position.
        unsafe { next.assume_init() }
    }

    /// The position after passing the turn, as a search or an annotator does. `None` in check.
    #[must_use]
    pub fn play_null(&self) -> Option<Position> {
        if self.is_check() {
            return None;
        }
        let mut next = *self;
        next.halfmove_clock = next.halfmove_clock.saturating_add(1);
        next.hand_over(self.turn);
        next.find_checks_and_pins();
        Some(next)
    }

    /// Callers pass a constant for `us`, the army to move, so that each army gets its own code.
    #[inline(always)]
    pub(crate) fn play_as<'a>(
        &self,
        us: Side,
        mv: Move,
        next: &'a mut MaybeUninit<Position>,
    ) -> &'a Position {
        // What the move leaves alone is read from `self`, so as not to wait for the copy.
        let next = next.write(*self);
        let victim = self.board.role_at(mv.to());
        next.halfmove_clock = self.halfmove_clock.saturating_add(1);
        if victim.is_some() {
            next.capture(us, victim, mv.to());
        }
        next.advance(us, self.mover(mv).role, mv);
        next.find_checks_and_pins_of(!us, self.king(!us));
        next
    }

    /// Does nothing, and takes no branch, if there is no victim.
    #[inline(always)]
    pub(super) fn capture(&mut self, us: Side, victim: Option<Role>, square: Square) {
        self.halfmove_clock = select_unpredictable(victim.is_some(), 0, self.halfmove_clock);
        self.hash ^= zobrist::piece(!us, victim, square);
        let taken = select_unpredictable(victim.is_some(), square.bit(), Bitboard::EMPTY);
        self.board.toggle(Piece::new(!us, victim.unwrap_or(Role::King)), taken);
    }

    /// Moves a piece to a square that is now empty. Checks and pins are left out of date.
    #[inline(always)]
    pub(super) fn advance(&mut self, us: Side, role: Role, mv: Move) {
        let (from, to) = (mv.from(), mv.to());
        self.halfmove_clock = select_unpredictable(role == Role::Pawn, 0, self.halfmove_clock);
        self.hand_over(us);
        self.slide(us, role, from, to);

        let rights = self.castling.after_touching(from).after_touching(to);
        if rights != self.castling {
            self.hash ^= zobrist::castling(self.castling) ^ zobrist::castling(rights);
            self.castling = rights;
        }
        if !mv.is_plain() {
            return self.finish_special(us, mv);
        }
        let is_double_step = (role == Role::Pawn) & (from.index() ^ to.index() == 16);
        let landing = select_unpredictable(is_double_step, to.bit(), Bitboard::EMPTY);
        // Wrapping round the board's edge is harmless: the offer looks again.
        if (Bitboard(landing.0 << 1 | landing.0 >> 1) & self.board.pieces(!us, Role::Pawn)).any() {
            self.offer_en_passant(from.shifted(us.pick(8, -8)), !us);
        }
    }

    #[inline(always)]
    fn finish_special(&mut self, us: Side, mv: Move) {
        if let Some(role) = mv.promotion() {
            self.toggle(us, Role::Pawn, mv.to());
            self.toggle(us, role, mv.to());
            self.board.label(mv.to(), Some(role));
        } else if let Some(wing) = mv.castling() {
            let (from, to) = wing.rook_move(us);
            self.slide(us, Role::Rook, from, to);
        } else {
            self.toggle(!us, Role::Pawn, mv.capture_square());
            self.board.label(mv.capture_square(), None);
        }
    }

    #[inline(always)]
    fn toggle(&mut self, side: Side, role: Role, square: Square) {
        self.hash ^= zobrist::piece(side, role, square);
        self.board.toggle(Piece::new(side, role), square.bit());
    }

    #[inline(always)]
    fn slide(&mut self, side: Side, role: Role, from: Square, to: Square) {
        self.hash ^= zobrist::piece(side, role, from) ^ zobrist::piece(side, role, to);
        self.board.toggle(Piece::new(side, role), from.bit() | to.bit());
        self.board.label(from, None);
        self.board.label(to, Some(role));
    }

    #[inline(always)]
    fn hand_over(&mut self, mover: Side) {
        if let Some(square) = self.en_passant() {
            self.hash ^= zobrist::en_passant(square);
        }
        (self.passed, self.en_passant_files) = (None, 0);
        self.turn = !mover;
        self.hash ^= zobrist::BRONZE_TO_MOVE;
        self.fullmove_number = self.fullmove_number.saturating_add(mover.pick(0, 1));
    }

    /// The line pieces of `by` that would attack `king` on an empty board.
    #[inline(always)]
    pub(super) fn snipers(&self, king: Square, by: Side) -> Bitboard {
        let straight = attacks::straight_rays(king) & self.board.straight_sliders();
        let diagonal = attacks::diagonal_rays(king) & self.board.diagonal_sliders();
        (straight | diagonal) & self.board.side(by)
    }

    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self) {
        self.find_checks_and_pins_of(self.turn, self.king(self.turn));
    }

    #[inline(always)]
    fn find_checks_and_pins_of(&mut self, us: Side, king: Square) {
        let board = &self.board;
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
