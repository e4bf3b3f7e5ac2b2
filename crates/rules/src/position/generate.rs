//! The legal move generator. It hands whole sets of moves to a list or to a counter.

use std::mem::MaybeUninit;

use crate::{Bitboard, Move, MoveList, Position, Role, Side, Square, Wing, accelerated, attacks};

/// Receives the generator's moves.
pub(crate) trait Sink {
    /// One piece goes to each of `targets`.
    fn piece(&mut self, from: Square, targets: Bitboard);
    /// A pawn reaches each of `targets` by adding `step` to its square's number.
    fn pawns(&mut self, targets: Bitboard, step: i8);
    /// As [`Sink::pawns`], with four promotions for each target.
    fn promotions(&mut self, targets: Bitboard, step: i8);
    /// A castling or an en passant capture.
    fn special(&mut self, mv: Move);
}

impl Sink for MoveList {
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        self.push_each(targets, |to| Move::plain(from, to));
    }

    #[inline(always)]
    fn pawns(&mut self, targets: Bitboard, step: i8) {
        self.push_each(targets, |to| Move::plain(to.shifted(-step), to));
    }

    #[inline(always)]
    fn promotions(&mut self, targets: Bitboard, step: i8) {
        for to in targets {
            for role in Role::PROMOTIONS {
                self.push(Move::promoting(to.shifted(-step), to, role));
            }
        }
    }

    #[inline(always)]
    fn special(&mut self, mv: Move) {
        self.push(mv);
    }
}

pub(crate) struct Counter(pub u32);

impl Sink for Counter {
    #[inline(always)]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn pawns(&mut self, targets: Bitboard, _: i8) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn promotions(&mut self, targets: Bitboard, _: i8) {
        self.0 += 4 * targets.count();
    }

    #[inline(always)]
    fn special(&mut self, _: Move) {
        self.0 += 1;
    }
}

/// Which moves are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    All,
    Noisy,
    Quiet,
}

impl Position {
    /// Every legal move.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        self.list(Wanted::All)
    }

    /// The legal captures and promotions.
    #[inline]
    pub fn noisy_moves(&self) -> MoveList {
        self.list(Wanted::Noisy)
    }

    /// The legal moves that neither capture nor promote.
    #[inline]
    pub fn quiet_moves(&self) -> MoveList {
        self.list(Wanted::Quiet)
    }

    /// How many legal moves there are, without listing them.
    pub fn count_legal_moves(&self) -> usize {
        accelerated! {
            let mut counter = Counter(0);
            self.generate(Wanted::All, &mut counter);
            counter.0 as usize
        }
    }

    #[inline(never)]
    fn list(&self, wanted: Wanted) -> MoveList {
        let mut list = MaybeUninit::uninit();
        self.list_into(wanted, &mut list);
        // SAFETY: `list_into` writes a whole list.
        unsafe { list.assume_init() }
    }

    /// Shaped like `play_into`, so that the list is not copied.
    #[inline(never)]
    fn list_into(&self, wanted: Wanted, list: &mut MaybeUninit<MoveList>) {
        accelerated!(self.generate(wanted, list.write(MoveList::new())));
    }

    #[inline(always)]
    fn generate(&self, wanted: Wanted, sink: &mut impl Sink) {
        match self.turn {
            Side::Silver => self.generate_as(Side::Silver, wanted, sink),
            Side::Bronze => self.generate_as(Side::Bronze, wanted, sink),
        }
    }

    /// Callers pass a constant for `us`, the army to move, so that each army gets its own code.
    #[inline(always)]
    pub(crate) fn generate_as(&self, us: Side, wanted: Wanted, sink: &mut impl Sink) {
        let board = &self.board;
        let landing = match wanted {
            Wanted::All => !board.side(us),
            Wanted::Noisy => board.side(!us),
            Wanted::Quiet => !board.occupied(),
        };
        if !self.checkers.several() {
            let evasions = self.evasion_squares(us);
            self.pawn_moves(us, wanted, evasions, sink);
            self.piece_moves(us, landing & evasions, sink);
        }
        self.king_moves(us, wanted, landing, sink);
    }

    /// Where a piece must land to answer a single check; anywhere if there is none.
    #[inline(always)]
    pub(super) fn evasion_squares(&self, us: Side) -> Bitboard {
        match self.checkers.first() {
            Some(checker) => attacks::between(self.king(us), checker) | self.checkers,
            None => Bitboard::ALL,
        }
    }

    #[inline(always)]
    fn pawn_moves(&self, us: Side, wanted: Wanted, allowed: Bitboard, sink: &mut impl Sink) {
        let board = &self.board;
        let pawns = board.pieces(us, Role::Pawn);
        let free = pawns & !self.pinned;
        let (mut pushers, mut takers_a, mut takers_h) = (free, free, free);
        let pinned = pawns & self.pinned;
        if pinned.any() {
            // A pinned pawn keeps only the move that runs along its line to the king.
            let king = self.king(us);
            let diagonal = pinned & attacks::diagonal_rays(king);
            let rising = diagonal & attacks::rising_diagonal(king);
            pushers |= pinned & Bitboard::file(king.file());
            takers_h |= us.pick(rising, diagonal ^ rising);
            takers_a |= us.pick(diagonal ^ rising, rising);
        }

        let (ahead, empty) = (us.pick(8, -8), !board.occupied());
        let stepped = pushers.forward(us) & empty;
        let one = stepped & allowed;
        let two = (stepped & Bitboard::rank(2).relative(us)).forward(us) & empty & allowed;
        let takes_a = takers_a.forward(us).toward_a() & board.side(!us) & allowed;
        let takes_h = takers_h.forward(us).toward_h() & board.side(!us) & allowed;
        let last_rank = Bitboard::rank(7).relative(us);

        if wanted != Wanted::Quiet {
            if ((one | takes_a | takes_h) & last_rank).any() {
                sink.promotions(takes_a & last_rank, ahead - 1);
                sink.promotions(takes_h & last_rank, ahead + 1);
                sink.promotions(one & last_rank, ahead);
            }
            sink.pawns(takes_a & !last_rank, ahead - 1);
            sink.pawns(takes_h & !last_rank, ahead + 1);
            if let Some(to) = self.en_passant() {
                for from in self.en_passant_capturers() {
                    sink.special(Move::en_passant(from, to));
                }
            }
        }
        if wanted != Wanted::Noisy {
            sink.pawns(one & !last_rank, ahead);
            sink.pawns(two, 2 * ahead);
        }
    }

    #[inline(always)]
    fn piece_moves(&self, us: Side, landing: Bitboard, sink: &mut impl Sink) {
        let (board, occupied) = (&self.board, self.board.occupied());
        let free = board.side(us) & !self.pinned;
        for from in board.role(Role::Knight) & free {
            sink.piece(from, attacks::knight(from) & landing);
        }
        for from in board.diagonal_sliders() & free {
            sink.piece(from, attacks::bishop(from, occupied) & landing);
        }
        for from in board.straight_sliders() & free {
            sink.piece(from, attacks::rook(from, occupied) & landing);
        }
        if self.pinned.any() {
            let king = self.king(us);
            for from in board.diagonal_sliders() & self.pinned & attacks::diagonal_rays(king) {
                let along = attacks::line(king, from);
                sink.piece(from, attacks::bishop(from, occupied) & landing & along);
            }
            for from in board.straight_sliders() & self.pinned & attacks::straight_rays(king) {
                let along = attacks::line(king, from);
                sink.piece(from, attacks::rook(from, occupied) & landing & along);
            }
        }
    }

    #[inline(always)]
    fn king_moves(&self, us: Side, wanted: Wanted, landing: Bitboard, sink: &mut impl Sink) {
        let king = self.king(us);
        let steps = attacks::king(king) & landing;
        // Castling crosses a square next to the king, so a walled-in king has no move at all.
        if steps.is_empty() {
            return;
        }
        let danger = self.danger_near(us, king);
        sink.piece(king, steps & !danger);
        if wanted != Wanted::Noisy && !self.is_check() {
            for wing in Wing::ALL {
                if self.castling.has(us, wing)
                    && ((wing.gap(us) & self.board.occupied()) | (wing.king_path(us) & danger))
                        .is_empty()
                {
                    sink.special(Move::castle(us, wing));
                }
            }
        }
    }

    /// The squares that the enemy attacks, exact wherever the king could go.
    #[inline(always)]
    fn danger_near(&self, us: Side, king: Square) -> Bitboard {
        let (board, enemy) = (&self.board, self.board.side(!us));
        let threats = attacks::threat_origins(king);
        // The king cannot hide in his own shadow.
        let occupied = board.occupied() ^ king.bit();
        let mut danger =
            attacks::pawns(!us, board.role(Role::Pawn) & enemy) | attacks::king(self.king(!us));
        for from in board.role(Role::Knight) & enemy & threats.knights {
            danger |= attacks::knight(from);
        }
        for from in board.diagonal_sliders() & enemy & threats.diagonal {
            danger |= attacks::bishop(from, occupied);
        }
        for from in board.straight_sliders() & enemy & threats.straight {
            danger |= attacks::rook(from, occupied);
        }
        danger
    }
}
