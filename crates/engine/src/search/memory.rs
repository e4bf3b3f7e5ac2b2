//! What a thread learns as it searches: which moves work, and where the evaluation errs.

use anneau_rules::{Bitboard, Move, Position, Role, Side};

use crate::digest;

/// Every piece on every square.
const ARRIVALS: usize = 12 * 64;
/// A history value stays within this bound.
const LIMIT: i32 = 16_384;
const CORRECTION_BITS: u32 = 14;
/// Corrections are kept in these parts of a centipawn.
const CORRECTION_GRAIN: i32 = 128;

/// A piece and the square that it moves to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Arrival(usize);

impl Arrival {
    /// A null move, or none at all.
    pub(super) const NONE: Arrival = Arrival(ARRIVALS);

    #[inline(always)]
    pub(super) fn of(position: &Position, mv: Move) -> Arrival {
        let role = position.mover(mv).role.index();
        Arrival((position.turn() as usize * 6 + role) * 64 + mv.to().index())
    }
}

/// The circumstances in which a quiet move is played.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// The moves one, two and four plies ago.
    pub(super) earlier: [Arrival; 3],
    /// The squares that the enemy attacks.
    pub(super) attacked: Bitboard,
}

/// Where the histories of a quiet move are kept.
#[derive(Clone, Copy)]
pub(super) struct QuietMove {
    slot: usize,
    arrival: Arrival,
    earlier: [Arrival; 3],
}

impl QuietMove {
    #[inline(always)]
    pub(super) fn new(position: &Position, mv: Move, context: &Context) -> QuietMove {
        let attacked = |square| usize::from(context.attacked.contains(square));
        let kind = position.turn() as usize * 4 + attacked(mv.from()) * 2 + attacked(mv.to());
        let slot = (kind * 64 + mv.from().index()) * 64 + mv.to().index();
        QuietMove { slot, arrival: Arrival::of(position, mv), earlier: context.earlier }
    }
}

pub(super) struct Memory {
    /// By army, whether each square is attacked, and both squares.
    quiet: Vec<i16>,
    /// By an earlier move and this one.
    follow_up: Vec<i16>,
    /// By arrival and victim.
    noisy: Vec<i16>,
    /// Four tables end to end; see [`correction_slots`].
    correction: Vec<i16>,
}

impl Memory {
    pub(super) fn new() -> Memory {
        Memory {
            quiet: vec![0; 2 * 4 * 64 * 64],
            follow_up: vec![0; (ARRIVALS + 1) * ARRIVALS],
            noisy: vec![0; ARRIVALS * 6],
            correction: vec![0; 4 << CORRECTION_BITS],
        }
    }

    pub(super) fn clear(&mut self) {
        for table in [&mut self.quiet, &mut self.follow_up, &mut self.noisy, &mut self.correction] {
            table.fill(0);
        }
    }

    #[inline(always)]
    pub(super) fn quiet(&self, QuietMove { slot, arrival, earlier }: QuietMove) -> i32 {
        let after = |earlier: Arrival| i32::from(self.follow_up[earlier.0 * ARRIVALS + arrival.0]);
        let [last, second, fourth] = earlier;
        i32::from(self.quiet[slot]) + after(last) + after(second) + after(fourth) / 2
    }

    #[inline]
    pub(super) fn noisy(&self, position: &Position, mv: Move) -> i32 {
        i32::from(self.noisy[noisy_slot(position, mv)])
    }

    pub(super) fn teach_quiet(&mut self, mv: QuietMove, bonus: i32) {
        self.teach_quiet_alone(mv, bonus);
        for earlier in mv.earlier.into_iter().filter(|&earlier| earlier != Arrival::NONE) {
            nudge(&mut self.follow_up[earlier.0 * ARRIVALS + mv.arrival.0], bonus);
        }
    }

    pub(super) fn teach_quiet_alone(&mut self, mv: QuietMove, bonus: i32) {
        nudge(&mut self.quiet[mv.slot], bonus);
    }

    pub(super) fn teach_noisy(&mut self, position: &Position, mv: Move, bonus: i32) {
        nudge(&mut self.noisy[noisy_slot(position, mv)], bonus);
    }

    /// The centipawns by which searches of similar positions beat the evaluation.
    #[inline]
    pub(super) fn correction(&self, position: &Position, earlier: [Arrival; 2]) -> i32 {
        let slots = correction_slots(position, earlier);
        let sum: i32 = slots.iter().map(|&slot| i32::from(self.correction[slot])).sum();
        sum / (2 * CORRECTION_GRAIN)
    }

    pub(super) fn teach_correction(
        &mut self,
        position: &Position,
        earlier: [Arrival; 2],
        error: i32,
        depth: i32,
    ) {
        let bonus = (error * depth * 2).clamp(-LIMIT / 4, LIMIT / 4);
        for slot in correction_slots(position, earlier) {
            nudge(&mut self.correction[slot], bonus);
        }
    }
}

/// Moves a value by `bonus`, less and less as it nears the limit.
fn nudge(value: &mut i16, bonus: i32) {
    *value += (bonus - i32::from(*value) * bonus.abs() / LIMIT) as i16;
}

#[inline]
fn noisy_slot(position: &Position, mv: Move) -> usize {
    let victim = position.captured(mv).unwrap_or(Role::King);
    Arrival::of(position, mv).0 * 6 + victim as usize
}

/// Positions are alike by their pawns, by either army's pieces, or by the last two moves.
#[inline]
fn correction_slots(position: &Position, earlier: [Arrival; 2]) -> [usize; 4] {
    let board = position.board();
    let pawns = board.role(Role::Pawn);
    let [silver, bronze] = [board.side(Side::Silver), board.side(Side::Bronze)];
    let heavy = board.straight_sliders();
    let turn = position.turn() as u64;
    let slot = |table: usize, a: u64, b: u64| {
        table << CORRECTION_BITS | digest([a, b, turn], CORRECTION_BITS)
    };
    [
        slot(0, (pawns & silver).0, (pawns & bronze).0),
        slot(1, (silver & !pawns).0, (silver & heavy).0),
        slot(2, (bronze & !pawns).0, (bronze & heavy).0),
        slot(3, earlier[0].0 as u64, earlier[1].0 as u64),
    ]
}
