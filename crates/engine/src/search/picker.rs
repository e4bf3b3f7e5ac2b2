//! Hands out a position's moves, the most promising first, generating no more than needed.

use anneau_rules::{Bitboard, Move, Position, Role, accelerated, attacks};

use super::Technique;
use super::hunt::checking_squares;
use super::memory::QuietMove;
use super::worker::Worker;
use crate::exchange::{immediate_gain, wins_at_least};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Stored,
    ListNoisy,
    GoodNoisy,
    ListQuiet,
    Quiet,
    BadNoisy,
}

/// More moves than any position has, were its pawns all queens.
const MOST_MOVES: usize = 512;
/// The ranks that the processor compares at once.
const LANES: usize = 8;
const HANDED_OUT: i32 = i32::MIN;

/// A ply's room for its picker, allocated once.
#[derive(Clone)]
pub(super) struct Lists {
    count: usize,
    /// Each move's rank with its index in the low bits, so that one maximum finds the best.
    ranks: [i32; MOST_MOVES + LANES],
    moves: [Option<Move>; MOST_MOVES],
    losing: Vec<Move>,
}

impl Default for Lists {
    fn default() -> Lists {
        let ranks = [HANDED_OUT; MOST_MOVES + LANES];
        Lists { count: 0, ranks, moves: [None; MOST_MOVES], losing: Vec::new() }
    }
}

impl Lists {
    #[inline(always)]
    fn fill(&mut self, moves: &[Move], rank: impl Fn(Move) -> i32) {
        self.count = moves.len().min(MOST_MOVES);
        for (index, &mv) in moves[..self.count].iter().enumerate() {
            self.moves[index] = Some(mv);
            self.ranks[index] = rank(mv) * MOST_MOVES as i32 + index as i32;
        }
        self.ranks[self.count..][..LANES].fill(HANDED_OUT);
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<Move> {
        let mut lanes = [HANDED_OUT; LANES];
        for ranks in &self.ranks.as_chunks::<LANES>().0[..self.count.div_ceil(LANES)] {
            lanes = std::array::from_fn(|lane| lanes[lane].max(ranks[lane]));
        }
        let best = lanes.into_iter().fold(HANDED_OUT, i32::max);
        if best == HANDED_OUT {
            return None;
        }
        let index = best as usize % MOST_MOVES;
        self.ranks[index] = HANDED_OUT;
        self.moves[index]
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
    threats: Threats,
    losing_handed_out: usize,
    pub(super) skip_quiet: bool,
}

impl Picker {
    pub(super) fn new(stored: Option<Move>, threats: Threats) -> Picker {
        Picker { stage: Stage::Stored, stored, threats, losing_handed_out: 0, skip_quiet: false }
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
                    Some(mv) if Some(mv) == self.stored => {}
                    Some(mv) if is_sound(position, mv) => return Some(mv),
                    Some(mv) => lists.losing.push(mv),
                    None => self.stage = Stage::ListQuiet,
                },
                Stage::ListQuiet | Stage::Quiet if self.skip_quiet => self.stage = Stage::BadNoisy,
                Stage::ListQuiet => {
                    self.list_quiet(worker, position, ply);
                    self.stage = Stage::Quiet;
                }
                Stage::Quiet => match lists.take_best() {
                    None => self.stage = Stage::BadNoisy,
                    found if found == self.stored => {}
                    found => return found,
                },
                Stage::BadNoisy => {
                    self.losing_handed_out += 1;
                    return lists.losing.get(self.losing_handed_out - 1).copied();
                }
            }
        }
    }

    #[inline(always)]
    fn list_noisy(&self, worker: &mut Worker, position: &Position, ply: usize) {
        let (lists, memory) = (&mut worker.frames[ply].lists, &*worker.memory);
        lists.losing.clear();
        lists.fill(&position.noisy_moves(), |mv| {
            let attacker = position.mover(mv).role as i32;
            24 * immediate_gain(position, mv) + memory.noisy(position, mv) / 2 - 32 * attacker
        });
    }

    #[inline(always)]
    fn list_quiet(&self, worker: &mut Worker, position: &Position, ply: usize) {
        /// By role, for leaving a square where a cheaper piece would take it.
        const ESCAPE: [i32; 6] = [0, 6000, 6000, 9000, 14_000, 0];
        const CHECK: i32 = 6000;
        let context = worker.context(ply, self.threats.all);
        let unsafe_squares = self.threats.unsafe_squares();
        let checking = checking_squares(position);
        let (lists, memory) = (&mut worker.frames[ply].lists, &*worker.memory);
        let heeds_threats = i32::from(worker.shared.uses(Technique::ThreatOrdering));
        lists.fill(&position.quiet_moves(), |mv| {
            let role = position.mover(mv).role.index();
            let exposed = |square| i32::from(unsafe_squares[role].contains(square));
            let check = (checking[role] & !unsafe_squares[role]).contains(mv.to());
            let urgency =
                ESCAPE[role] * (exposed(mv.from()) - exposed(mv.to())) + CHECK * i32::from(check);
            memory.quiet(QuietMove::new(position, mv, &context)) + heeds_threats * urgency
        });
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
