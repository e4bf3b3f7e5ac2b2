//! Static exchange evaluation: what a move wins once both armies have taken on its square.

use anneau_rules::{Bitboard, Move, Position, Role, Side, Square, attacks};

/// From the pawn to the king, who is never taken.
const WORTH: [i32; 6] = [100, 320, 320, 500, 950, 0];

fn worth(role: Role) -> i32 {
    WORTH[role as usize]
}

/// What a move takes and what it promotes to, before any answer.
#[inline]
pub(crate) fn immediate_gain(position: &Position, mv: Move) -> i32 {
    let victim = position.captured(mv);
    victim.map_or(0, worth) + mv.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn))
}

/// The centipawns that a legal move wins or loses if both armies then take on its square, cheapest
/// piece first, for as long as it pays. A pinned piece does not take; other tactics are not seen.
pub fn see(position: &Position, mv: Move) -> i32 {
    fn best_answer(exchange: &mut Exchange, prize: i32) -> i32 {
        let Some(taker) = exchange.take() else { return 0 };
        (prize - best_answer(exchange, worth(taker))).max(0)
    }
    immediate_gain(position, mv)
        - best_answer(&mut Exchange::after(position, mv), stake(position, mv))
}

/// Whether [`see`] reaches `threshold`, found sooner.
#[inline]
pub(crate) fn wins_at_least(position: &Position, mv: Move, threshold: i32) -> bool {
    let mut margin = immediate_gain(position, mv) - threshold;
    let mut at_stake = stake(position, mv);
    if margin < 0 || margin >= at_stake {
        return margin >= 0;
    }
    let mut exchange = Exchange::after(position, mv);
    let mut mover_is_ahead = true;
    // `margin` is for the army that took last, which is ahead unless it is taken in turn.
    while margin < at_stake {
        let Some(taker) = exchange.take() else { break };
        margin = at_stake - margin - 1;
        at_stake = worth(taker);
        mover_is_ahead = !mover_is_ahead;
    }
    mover_is_ahead
}

/// The worth of the piece that the move leaves on its square.
#[inline]
fn stake(position: &Position, mv: Move) -> i32 {
    worth(mv.promotion().unwrap_or(position.mover(mv).role))
}

struct Exchange<'a> {
    position: &'a Position,
    square: Square,
    occupied: Bitboard,
    attackers: Bitboard,
    turn: Side,
}

impl<'a> Exchange<'a> {
    #[inline]
    fn after(position: &'a Position, mv: Move) -> Exchange<'a> {
        let square = mv.to();
        let board = position.board();
        let occupied =
            board.occupied() & !(mv.from().bit() | mv.capture_square().bit()) | square.bit();
        let by = |side| board.attackers_through(square, side, occupied);
        let attackers = (by(Side::Silver) | by(Side::Bronze)) & occupied;
        Exchange { position, square, occupied, attackers, turn: !position.turn() }
    }

    /// Takes with the cheapest piece that can.
    #[inline]
    fn take(&mut self) -> Option<Role> {
        let board = self.position.board();
        let mut able = self.attackers & board.side(self.turn);
        let (role, from) = loop {
            let cheapest = |&role: &Role| Some((role, (able & board.role(role)).first()?));
            let (role, from) = Role::ALL.iter().find_map(cheapest)?;
            if !self.exposes_king(role, from) {
                break (role, from);
            }
            able ^= from.bit();
        };
        self.occupied ^= from.bit();
        self.attackers |= self.sliders(self.square, self.occupied);
        self.attackers &= self.occupied;
        self.turn = !self.turn;
        Some(role)
    }

    #[inline]
    fn exposes_king(&self, role: Role, from: Square) -> bool {
        let enemies = self.position.board().side(!self.turn) & !self.square.bit();
        if role == Role::King {
            return (self.attackers & enemies).any();
        }
        let king = self.position.king(self.turn);
        let line = attacks::line(king, from);
        if line.is_empty() || line.contains(self.square) {
            return false;
        }
        let line = line & enemies & self.occupied;
        line.any() && (self.sliders(king, self.occupied ^ from.bit()) & line).any()
    }

    /// The bishops, rooks and queens that see a square.
    #[inline]
    fn sliders(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let board = self.position.board();
        attacks::bishop(square, occupied) & board.diagonal_sliders()
            | attacks::rook(square, occupied) & board.straight_sliders()
    }
}
