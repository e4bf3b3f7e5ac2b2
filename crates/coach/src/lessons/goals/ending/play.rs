//! Perfect play in a solved ending, for either army.

use std::cmp::Reverse;

use anneau_rules::{Board, Move, Piece, Position, Role, Side};

use super::table::{Material, Solution};
use crate::lessons::goals::proof::{Objective, lead, ordered};
use crate::lessons::judgement::StepVerdict;

/// Plies acted out after a move that throws the result away.
const SHOWN: usize = 7;

/// A verdict on a move, and the moves that follow it.
pub(super) type Ruling = (StepVerdict, Vec<Move>);

pub(super) struct Referee {
    pub material: Material,
    pub attacker: Side,
    solution: Solution,
}

/// The board as the tables see it, with silver attacking.
fn as_silver(board: &Board, attacker: Side) -> Board {
    let mut turned = Board::EMPTY;
    for (square, piece) in board.iter() {
        let side = if piece.side == attacker { Side::Silver } else { Side::Bronze };
        turned.put(square.relative(attacker), Piece::new(side, piece.role));
    }
    turned
}

pub(super) fn material(position: &Position, attacker: Side) -> Material {
    Material::of(&as_silver(position.board(), attacker)).expect("the ending has a table").0
}

impl Referee {
    pub(super) fn new(material: Material, attacker: Side) -> Referee {
        Referee { material, attacker, solution: Solution::new(material) }
    }

    /// The moves that the attacker needs after this one of his. `None` when it does not win.
    pub(super) fn distance(&self, position: &Position, mv: Move) -> Option<usize> {
        let after = position.play(mv);
        if after.count_legal_moves() == 0 {
            return after.is_check().then_some(0);
        }
        let mut board = *after.board();
        match mv.promotion() {
            Some(Role::Bishop | Role::Knight) => return None,
            Some(_) => drop(board.put(mv.to(), Piece::new(self.attacker, Role::Pawn))),
            None => {}
        }
        self.solution.distance(&as_silver(&board, self.attacker))
    }

    /// The attacker's quickest win.
    pub(super) fn quickest(&self, position: &Position) -> Option<(Move, usize)> {
        let wins =
            ordered(position).into_iter().filter_map(|mv| Some((mv, self.distance(position, mv)?)));
        wins.min_by_key(|&(_, distance)| distance)
    }

    fn holding_moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        ordered(position).into_iter().filter(move |&mv| self.quickest(&position.play(mv)).is_none())
    }

    /// The defender's move that holds in the usual way, or else loses last.
    pub(super) fn defence(&self, position: &Position) -> Option<Move> {
        let usual = self.holding_moves(position).min_by_key(|&mv| oddness(position, mv));
        let delay = |&mv: &Move| {
            let distance = self.quickest(&position.play(mv)).map(|(_, distance)| distance);
            (distance, Reverse(oddness(position, mv)))
        };
        usual.or_else(|| ordered(position).into_iter().max_by_key(delay))
    }

    /// The attacker's win, or else the try that gives nothing away and is hardest to meet.
    fn attack(&self, position: &Position, past: &[Position]) -> Option<Move> {
        let gift = Objective::Lead(lead(position, !self.attacker) + 1);
        let ease = |&mv: &Move| {
            let after = position.play(mv);
            let defences = self.holding_moves(&after).count();
            // Checks leave few answers, but ask no question. A pawn's step asks a new one.
            let push = position.mover(mv).role == Role::Pawn;
            (
                gift.first_move(&after, 1).is_some(),
                defences == 0,
                past.iter().any(|other| other.repeats(&after)),
                after.is_check() && !push,
                defences.saturating_sub(4 * usize::from(push)),
                !push,
            )
        };
        let win = self.quickest(position).map(|(mv, _)| mv);
        win.or_else(|| ordered(position).into_iter().min_by_key(ease))
    }

    /// How the game would go on, up to a promotion or the end of the last pawn.
    fn play_out(&self, mut position: Position, past: &[Position]) -> Vec<Move> {
        let (mut line, mut past) = (Vec::new(), past.to_vec());
        while line.len() < SHOWN {
            let attacks = position.turn() == self.attacker;
            let next =
                if attacks { self.attack(&position, &past) } else { self.defence(&position) };
            let Some(mv) = next else { break };
            line.push(mv);
            past.push(position);
            position = position.play(mv);
            if position.board().role(Role::Pawn).is_empty() {
                break;
            }
        }
        line
    }

    /// Judges the attacker's move. `past` ends with the position that it is played in.
    pub(super) fn rule_on_attack(&self, past: &[Position], mv: Move) -> Ruling {
        let position = &past[past.len() - 1];
        let after = position.play(mv);
        // A new queen wins unless she is taken.
        let capture = || {
            let captures = ordered(&after).into_iter().filter(|reply| reply.to() == mv.to());
            let delay =
                |&reply: &Move| self.quickest(&after.play(reply)).map_or(usize::MAX, |it| it.1);
            captures.max_by_key(delay).into_iter().collect()
        };
        match self.distance(position, mv) {
            Some(0) => (StepVerdict::Solved, Vec::new()),
            Some(_) if mv.promotion().is_some() => (StepVerdict::Onward, capture()),
            None if mv.promotion().is_some() => (StepVerdict::Wrong, capture()),
            Some(_) => (StepVerdict::Onward, self.defence(&after).into_iter().collect()),
            None => (StepVerdict::Wrong, self.play_out(after, past)),
        }
    }

    /// Judges the defender's move, likewise.
    pub(super) fn rule_on_defence(&self, past: &[Position], mv: Move) -> Ruling {
        let after = past[past.len() - 1].play(mv);
        if self.quickest(&after).is_some() {
            return (StepVerdict::Wrong, self.play_out(after, past));
        }
        let is_over = after.board().role(Role::Pawn).is_empty();
        match self.attack(&after, past).filter(|_| !is_over) {
            Some(reply) if after.play(reply).count_legal_moves() > 0 => {
                (StepVerdict::Onward, vec![reply])
            }
            last => (StepVerdict::Solved, last.into_iter().collect()),
        }
    }
}

/// Among moves that hold, the least odd is the one that the lessons teach: take, keep the king in
/// front of the pawn, bar its sixth rank with the rook, and check from behind once it is there.
fn oddness(position: &Position, mv: Move) -> u8 {
    let attacker = !position.turn();
    let Some(pawn) = position.board().pieces(attacker, Role::Pawn).first() else { return 0 };
    let [pawn, to] = [pawn, mv.to()].map(|square| square.relative(attacker));
    let aside = pawn.file().abs_diff(to.file());
    match position.mover(mv).role {
        _ if position.is_capture(mv) => 0,
        Role::Rook if pawn.rank() < 5 && to.rank() == 5 => 8 - aside,
        Role::Rook if pawn.rank() >= 5 && to.rank() < 3 => {
            to.rank() + if position.play(mv).is_check() { 1 } else { 4 }
        }
        Role::King => 10 + aside + to.distance(pawn),
        _ => 30,
    }
}
