//! Hands out a position's moves, the most promising first, generating no more than needed.

use anneau_rules::{Bitboard, Move, Position, Role, accelerated, attacks};

use super::worker::Worker;
use crate::exchange::{immediate_gain, wins_at_least};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Stored,
    ListNoisy,
    GoodNoisy,
    Killer,
    ListQuiet,
    Quiet,
    BadNoisy,
}

/// A move with its rank in the upper half, so that the greatest is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(i32);

impl Ranked {
    fn new(mv: Move, rank: i32) -> Ranked {
        Ranked((rank / 4).clamp(-0x7FFF, 0x7FFF) << 16 | i32::from(mv.to_bits()))
    }

    fn mv(self) -> Option<Move> {
        Move::from_bits(self.0 as u16)
    }
}

/// A ply's room for its picker, allocated once.
#[derive(Clone, Default)]
pub(super) struct Lists {
    waiting: Vec<Ranked>,
    losing: Vec<Move>,
}

impl Lists {
    #[inline(always)]
    fn take_best(&mut self) -> Option<Move> {
        let best = self.waiting.iter().copied().max()?;
        let index = self.waiting.iter().position(|&ranked| ranked == best)?;
        self.waiting.swap_remove(index).mv()
    }
}

/// The squares that the enemy attacks, by the cheapest attacker.
#[derive(Clone, Copy)]
pub(super) struct Threats {
    by_pawn: Bitboard,
    up_to_minor: Bitboard,
    up_to_rook: Bitboard,
    pub(super) all: Bitboard,
}

impl Threats {
    pub(super) const NONE: Threats = Threats {
        by_pawn: Bitboard::EMPTY,
        up_to_minor: Bitboard::EMPTY,
        up_to_rook: Bitboard::EMPTY,
        all: Bitboard::EMPTY,
    };

    pub(super) fn in_position(position: &Position) -> Threats {
        let (board, enemy) = (position.board(), !position.turn());
        let occupied = board.occupied();
        let by = |role, reach: &dyn Fn(_) -> Bitboard| {
            board
                .pieces(enemy, role)
                .into_iter()
                .fold(Bitboard::EMPTY, |all, from| all | reach(from))
        };
        let by_pawn = attacks::pawns(enemy, board.pieces(enemy, Role::Pawn));
        let up_to_minor = by_pawn
            | by(Role::Knight, &attacks::knight)
            | by(Role::Bishop, &|from| attacks::bishop(from, occupied));
        let up_to_rook = up_to_minor | by(Role::Rook, &|from| attacks::rook(from, occupied));
        let all = up_to_rook
            | by(Role::Queen, &|from| attacks::queen(from, occupied))
            | attacks::king(position.king(enemy));
        Threats { by_pawn, up_to_minor, up_to_rook, all }
    }

    /// By role: where a cheaper piece would take it.
    fn unsafe_squares(&self) -> [Bitboard; 6] {
        let none = Bitboard::EMPTY;
        [none, self.by_pawn, self.by_pawn, self.up_to_minor, self.up_to_rook, none]
    }
}

pub(super) struct Picker {
    stage: Stage,
    stored: Option<Move>,
    killer: Option<Move>,
    threats: Threats,
    losing_handed_out: usize,
    pub(super) skip_quiet: bool,
}

impl Picker {
    pub(super) fn new(stored: Option<Move>, killer: Option<Move>, threats: Threats) -> Picker {
        let killer = killer.filter(|&killer| Some(killer) != stored);
        Picker {
            stage: Stage::Stored,
            stored,
            killer,
            threats,
            losing_handed_out: 0,
            skip_quiet: false,
        }
    }

    /// Whether the last move handed out loses material in the exchange.
    pub(super) fn is_at_losing_captures(&self) -> bool {
        self.stage == Stage::BadNoisy
    }

    /// Whether the stored move and the sound captures are all out.
    pub(super) fn is_past_good_captures(&self) -> bool {
        self.stage > Stage::GoodNoisy
    }

    pub(super) fn next(
        &mut self,
        worker: &mut Worker,
        position: &Position,
        ply: usize,
    ) -> Option<Move> {
        accelerated! { self.advance(worker, position, ply) }
    }

    #[inline(always)]
    fn advance(&mut self, worker: &mut Worker, position: &Position, ply: usize) -> Option<Move> {
        loop {
            let lists = &mut worker.frames[ply].lists;
            match self.stage {
                Stage::Stored => {
                    self.stage = Stage::ListNoisy;
                    if self.stored.is_some_and(|mv| position.is_legal(mv)) {
                        return self.stored;
                    }
                }
                Stage::ListNoisy => {
                    self.list_noisy(worker, position, ply);
                    self.stage = Stage::GoodNoisy;
                }
                Stage::GoodNoisy => match lists.take_best() {
                    Some(mv) if is_sound(position, mv) => return Some(mv),
                    Some(mv) => lists.losing.push(mv),
                    None if self.skip_quiet => self.stage = Stage::BadNoisy,
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer => {
                    self.stage = Stage::ListQuiet;
                    self.killer =
                        self.killer.filter(|&mv| !is_noisy(position, mv) && position.is_legal(mv));
                    if self.killer.is_some() {
                        return self.killer;
                    }
                }
                Stage::ListQuiet | Stage::Quiet if self.skip_quiet => self.stage = Stage::BadNoisy,
                Stage::ListQuiet => {
                    self.list_quiet(worker, position, ply);
                    self.stage = Stage::Quiet;
                }
                Stage::Quiet => match lists.take_best() {
                    None => self.stage = Stage::BadNoisy,
                    found => return found,
                },
                Stage::BadNoisy => {
                    self.losing_handed_out += 1;
                    return lists.losing.get(self.losing_handed_out - 1).copied();
                }
            }
        }
    }

    fn list_noisy(&self, worker: &mut Worker, position: &Position, ply: usize) {
        let lists = &mut worker.frames[ply].lists;
        lists.waiting.clear();
        lists.losing.clear();
        for &mv in position.noisy_moves().iter().filter(|&&mv| Some(mv) != self.stored) {
            let attacker = position.mover(mv).role as i32;
            let past = worker.memory.noisy(position, mv);
            lists.waiting.push(Ranked::new(
                mv,
                24 * immediate_gain(position, mv) + past / 2 - 32 * attacker,
            ));
        }
    }

    fn list_quiet(&self, worker: &mut Worker, position: &Position, ply: usize) {
        /// By role, for leaving a square where a cheaper piece would take it.
        const ESCAPE: [i32; 6] = [0, 6000, 6000, 9000, 14_000, 0];
        const CHECK: i32 = 6000;
        let context = worker.context(ply, self.threats.all);
        let unsafe_squares = self.threats.unsafe_squares();
        let checking = checking_squares(position);
        let lists = &mut worker.frames[ply].lists;
        for &mv in position.quiet_moves().iter() {
            if Some(mv) == self.stored || Some(mv) == self.killer {
                continue;
            }
            let role = position.mover(mv).role.index();
            let exposed = |square| i32::from(unsafe_squares[role].contains(square));
            let safe_check = (checking[role] & !self.threats.all).contains(mv.to());
            let rank = worker.memory.quiet(position, mv, &context)
                + ESCAPE[role] * (exposed(mv.from()) - exposed(mv.to()))
                + CHECK * i32::from(safe_check);
            lists.waiting.push(Ranked::new(mv, rank));
        }
    }
}

/// A capture or a promotion.
#[inline]
pub(super) fn is_noisy(position: &Position, mv: Move) -> bool {
    position.is_capture(mv) || mv.promotion().is_some()
}

fn is_sound(position: &Position, mv: Move) -> bool {
    mv.promotion().is_none_or(|role| role == Role::Queen) && wins_at_least(position, mv, -30)
}

/// By role: the squares from which it would attack the enemy king.
pub(super) fn checking_squares(position: &Position) -> [Bitboard; 6] {
    let (enemy, occupied) = (!position.turn(), position.board().occupied());
    let king = position.king(enemy);
    let (diagonals, lines) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    let pawn = attacks::pawns(enemy, king.bit());
    [pawn, attacks::knight(king), diagonals, lines, diagonals | lines, Bitboard::EMPTY]
}
