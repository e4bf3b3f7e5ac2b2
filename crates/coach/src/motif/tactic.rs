//! Names the trick by which a line of play wins material.
//!
//! A pattern on the board is not enough: the line must also go on to collect what the pattern
//! promises, and keep it.

use anneau_rules::{Board, Move, Piece, Position, Role, Square, attacks};
use serde::{Deserialize, Serialize};

use super::exchange::{capture_gain, cheapest_capture, in_danger, material, worth, worth_at};
use super::shape::{Lineup, fork, lineups, prey};

/// A trick may follow this many plies of preparation.
const LATEST_PLY: usize = 4;
/// What a fork, pin, skewer or discovered attack must win, in pawns.
const LEAST_GAIN: i32 = 2;

/// A piece and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placed {
    pub piece: Piece,
    pub square: Square,
}

impl Placed {
    pub(crate) fn on(board: &Board, square: Square) -> Option<Placed> {
        board.piece_at(square).map(|piece| Placed { piece, square })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motif {
    /// The move takes a piece that nothing protects.
    Hanging {
        victim: Placed,
    },
    /// The move takes a protected piece with a cheaper one.
    Outvalued {
        victim: Placed,
    },
    /// The move takes a piece with more attackers than protectors.
    Outnumbered {
        victim: Placed,
    },
    Fork {
        victims: [Placed; 2],
    },
    /// The pinned piece is lost, since it cannot run.
    Pin {
        by: Placed,
        pinned: Placed,
        behind: Placed,
    },
    /// The move takes a piece whose protector is pinned.
    PinnedGuard {
        by: Placed,
        pinned: Placed,
        behind: Placed,
    },
    Skewer {
        front: Placed,
        behind: Placed,
    },
    Discovered {
        by: Placed,
        target: Placed,
    },
}

impl Motif {
    /// The victim, when the move simply takes it.
    pub(crate) fn plain_victim(self) -> Option<Placed> {
        match self {
            Motif::Hanging { victim }
            | Motif::Outvalued { victim }
            | Motif::Outnumbered { victim } => Some(victim),
            _ => None,
        }
    }

    /// Its stable name.
    pub fn code(self) -> &'static str {
        match self {
            Motif::Hanging { .. } => "hanging",
            Motif::Outvalued { .. } | Motif::Outnumbered { .. } => "exchange",
            Motif::Fork { .. } => "fork",
            Motif::Pin { .. } | Motif::PinnedGuard { .. } => "pin",
            Motif::Skewer { .. } => "skewer",
            Motif::Discovered { .. } => "discovered",
        }
    }
}

/// A motif, and the move of a line that carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tactic {
    pub motif: Motif,
    /// The index of `mv` in the line.
    pub ply: usize,
    pub mv: Move,
    pub mover: Piece,
    /// What the line wins from its start, in pawns.
    pub gain: i32,
    /// How many plies of the line it takes to see that gain.
    pub length: usize,
}

/// The trick by which the army to move wins material in a line of legal moves.
pub fn tactic(start: &Position, line: &[Move]) -> Option<Tactic> {
    Play::new(start, line).first_tactic(true)
}

/// The same for the line that answers a move, where taking back in a fair trade is no trick.
pub fn reply_tactic(before: &Position, mv: Move, line: &[Move]) -> Option<Tactic> {
    let is_fair_trade = before.captured(mv).map(worth) >= Some(worth(before.mover(mv).role));
    let takes_back = line.first().is_some_and(|reply| reply.to() == mv.to());
    Play::new(&before.play(mv), line).first_tactic(!(is_fair_trade && takes_back))
}

/// What the army to move wins in the first moves of a line, whatever the means.
pub(crate) fn material_won(start: &Position, line: &[Move]) -> i32 {
    Play::new(start, line).settle(line.len().min(LATEST_PLY)).0
}

/// A line, with the position before each move and after the last.
struct Play<'a> {
    moves: &'a [Move],
    positions: Vec<Position>,
}

/// A motif, and the ply at which it pays.
type Found = Option<(Motif, usize)>;

impl<'a> Play<'a> {
    fn new(start: &Position, moves: &'a [Move]) -> Play<'a> {
        let mut positions = vec![*start];
        for (ply, &mv) in moves.iter().enumerate() {
            positions.push(positions[ply].play(mv));
        }
        Play { moves, positions }
    }

    fn board(&self, ply: usize) -> &Board {
        self.positions[ply].board()
    }

    /// The move at `ply`, if there is one and it captures.
    fn capture(&self, ply: usize) -> Option<Move> {
        self.moves.get(ply).copied().filter(|&mv| self.positions[ply].is_capture(mv))
    }

    /// The material won after `plies` moves and the captures and checks that follow them, and
    /// the length of all that.
    fn settle(&self, plies: usize) -> (i32, usize) {
        let is_forcing = |ply: usize| {
            self.capture(ply).is_some()
                || self.moves[ply].promotion().is_some()
                || self.positions[ply].is_check()
                || self.positions[ply + 1].is_check()
        };
        let end = (plies..self.moves.len()).find(|&ply| !is_forcing(ply));
        let length = end.unwrap_or(self.moves.len());
        let last = &self.positions[length];
        let side = self.positions[0].turn();
        // A line cut short may stop just before the other army takes back.
        let owed = match end.is_none() && last.turn() != side && !last.is_check() {
            true => in_danger(last.board(), side).first().map_or(0, |threat| threat.gain),
            false => 0,
        };
        (material(last.board(), side) - material(self.board(0), side) - owed, length)
    }

    fn first_tactic(&self, first_capture_counts: bool) -> Option<Tactic> {
        let capture = self.plain_capture().filter(|_| first_capture_counts);
        let capture =
            capture.map(|found| self.tactic(0, found)).filter(|tactic| match tactic.motif {
                // A piece that costs much to take was bait, and not left hanging.
                Motif::Hanging { victim } => tactic.gain >= (worth(victim.piece.role) - 1).max(1),
                _ => tactic.gain > 0,
            });
        // Taking a free piece needs no trick, whatever else the move happens to do.
        let is_enough = |tactic: &Tactic| {
            let takes_piece = self.positions[0].captured(tactic.mv) != Some(Role::Pawn);
            takes_piece && tactic.gain >= LEAST_GAIN && self.pinned_guard(0).is_none()
        };
        let mut plies = (0..self.moves.len().min(LATEST_PLY + 1)).step_by(2);
        capture.filter(is_enough).or_else(|| plies.find_map(|ply| self.trick_at(ply))).or(capture)
    }

    fn trick_at(&self, ply: usize) -> Option<Tactic> {
        [Play::pinned_guard, Play::fork, Play::discovered, Play::skewer, Play::pin]
            .into_iter()
            .filter_map(|find| find(self, ply).map(|found| self.tactic(ply, found)))
            .find(|tactic| tactic.gain >= LEAST_GAIN)
    }

    fn tactic(&self, ply: usize, (motif, pays_at): (Motif, usize)) -> Tactic {
        let (mv, (gain, length)) = (self.moves[ply], self.settle(pays_at + 1));
        Tactic { motif, ply, mv, mover: self.positions[ply].mover(mv), gain, length }
    }

    fn plain_capture(&self) -> Found {
        let (mv, before) = (self.capture(0)?, self.board(0));
        let victim = Placed::on(before, mv.to())?;
        if capture_gain(before, mv.from(), mv.to())? <= 0 {
            return None;
        }
        let motif = if self.board(1).attackers(mv.to(), victim.piece.side).is_empty() {
            Motif::Hanging { victim }
        } else if worth_at(before, mv.from()) < worth(victim.piece.role) {
            Motif::Outvalued { victim }
        } else {
            Motif::Outnumbered { victim }
        };
        Some((motif, 0))
    }

    fn fork(&self, ply: usize) -> Found {
        let (at, board) = (self.moves[ply].to(), self.board(ply + 1));
        let victims = fork(board, at);
        let taken = self.capture(ply + 2).filter(|mv| mv.from() == at)?.to();
        let still_there = self.moves[ply + 1].to() != taken;
        let other = (victims & !taken.bit()).into_iter().max_by_key(|&s| worth_at(board, s))?;
        let victims_named = [Placed::on(board, other)?, Placed::on(board, taken)?];
        (victims.contains(taken) && still_there)
            .then_some((Motif::Fork { victims: victims_named }, ply + 2))
    }

    fn skewer(&self, ply: usize) -> Found {
        let (by, board) = (self.moves[ply].to(), self.board(ply + 1));
        let taken = self.capture(ply + 2).filter(|mv| mv.from() == by)?.to();
        let lineup = Lineup { front: self.moves[ply + 1].from(), behind: taken };
        let holds = lineups(board, by).any(|found| found == lineup) && lineup.is_skewer(board, by);
        let (front, behind) = (Placed::on(board, lineup.front)?, Placed::on(board, taken)?);
        holds.then_some((Motif::Skewer { front, behind }, ply + 2))
    }

    fn discovered(&self, ply: usize) -> Found {
        let (mv, before, after) = (self.moves[ply], self.board(ply), self.board(ply + 1));
        let side = self.positions[ply].turn();
        let sliders = after.side(side) & (after.straight_sliders() | after.diagonal_sliders());
        (sliders & before.side(side)).into_iter().find_map(|by| {
            let uncovered = prey(after, by) & !before.attacks_from(by);
            let opened_by_move = |&at: &Square| attacks::between(by, at).contains(mv.from());
            let target = Placed::on(after, uncovered.into_iter().find(opened_by_move)?)?;
            let pays = self.capture(ply + 2).is_some_and(|next| {
                (next.from(), next.to()) == (by, target.square)
                    || next.from() == mv.to() && prey(after, mv.to()).contains(next.to())
            });
            let motif = Motif::Discovered { by: Placed::on(after, by)?, target };
            pays.then_some((motif, ply + 2))
        })
    }

    /// The piece on `front` with its pinner and what it shields, after the move at `ply`.
    fn pin_on(&self, ply: usize, front: Square) -> Option<[Placed; 3]> {
        let board = self.board(ply + 1);
        board.side(self.positions[ply].turn()).into_iter().find_map(|by| {
            let lineup = lineups(board, by).find(|l| l.front == front && l.is_pin(board, by))?;
            let [by, pinned, behind] = [by, front, lineup.behind].map(|at| Placed::on(board, at));
            Some([by?, pinned?, behind?])
        })
    }

    /// The move pins a piece or attacks a pinned one, which then falls.
    fn pin(&self, ply: usize) -> Found {
        let (mv, next) = (self.moves[ply], self.capture(ply + 2)?);
        let reply = self.moves[ply + 1];
        let sells_itself = reply.to() == next.to();
        let front = if sells_itself { reply.from() } else { next.to() };
        let [by, pinned, behind] = self.pin_on(ply, front)?;
        let board = self.board(ply + 1);
        let can_trade_itself = board.attacks_from(front).contains(by.square)
            && worth(pinned.piece.role) <= worth(by.piece.role);
        let holds = prey(board, mv.to()).contains(front)
            && !can_trade_itself
            && !self.positions[ply + 1].is_check()
            && if sells_itself { reply.to() == by.square } else { reply.to() != mv.to() };
        holds.then_some((Motif::Pin { by, pinned, behind }, ply + 2))
    }

    /// The move takes a piece, and only a pin keeps the protector from taking back.
    fn pinned_guard(&self, ply: usize) -> Found {
        let (at, board) = (self.capture(ply)?.to(), self.board(ply + 1));
        let guards = board.attackers(at, !self.positions[ply].turn()) & !board.role(Role::King);
        if cheapest_capture(board, at).is_some() {
            return None;
        }
        guards.into_iter().find_map(|guard| {
            let [by, pinned, behind] = self.pin_on(ply, guard)?;
            let holds = by.square != at && behind.piece.role == Role::King;
            holds.then_some((Motif::PinnedGuard { by, pinned, behind }, ply))
        })
    }
}
