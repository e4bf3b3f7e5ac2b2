//! Names the trick by which a line of play wins material.
//!
//! A pattern on the board is not enough: the line must also go on to collect what the pattern
//! promises, and keep it.

use anneau_rules::{Board, Move, Piece, Position, Role, Square, attacks};

use super::exchange::{capture_gain, cheapest_capture, in_danger, material, worth, worth_at};
use super::shape::{Lineup, lineups, prey};

/// A trick may follow this many plies of preparation.
const LATEST_PLY: usize = 4;
/// What a fork, pin, skewer or discovered attack must win, in pawns.
const LEAST_GAIN: i32 = 2;

/// A piece and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub piece: Piece,
    pub square: Square,
}

impl Placed {
    pub(crate) fn on(board: &Board, square: Square) -> Option<Placed> {
        board.piece_at(square).map(|piece| Placed { piece, square })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// A motif, and the move of a line that carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tactic {
    pub motif: Motif,
    /// The index of `mv` in the line.
    pub ply: usize,
    pub mv: Move,
    pub mover: Piece,
    /// What the line wins from its start, in pawns.
    pub gain: i32,
}

/// The trick by which the army to move wins material in a line of legal moves.
pub fn tactic(start: &Position, line: &[Move]) -> Option<Tactic> {
    let play = Play::new(start, line);
    let mut plies = (0..line.len().min(LATEST_PLY + 1)).step_by(2);
    plies.find_map(|ply| play.tactic_at(ply))
}

/// What the army to move has won once the first move of a line and its aftermath are played.
pub(crate) fn material_won(start: &Position, line: &[Move]) -> i32 {
    Play::new(start, line).settled_gain(line.len().min(LATEST_PLY))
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

    /// The material won after `plies` moves and the captures and checks that follow them.
    fn settled_gain(&self, plies: usize) -> i32 {
        let is_forcing = |ply: usize| {
            self.capture(ply).is_some()
                || self.moves[ply].promotion().is_some()
                || self.positions[ply].is_check()
                || self.positions[ply + 1].is_check()
        };
        let end = (plies..self.moves.len()).find(|&ply| !is_forcing(ply));
        let last = &self.positions[end.unwrap_or(self.moves.len())];
        let side = self.positions[0].turn();
        // A line cut short may stop just before the other army takes back.
        let owed = match end.is_none() && last.turn() != side && !last.is_check() {
            true => in_danger(last.board(), side).first().map_or(0, |threat| threat.gain),
            false => 0,
        };
        material(last.board(), side) - material(self.board(0), side) - owed
    }

    fn tactic_at(&self, ply: usize) -> Option<Tactic> {
        let mv = self.moves[ply];
        let plain = if ply == 0 { self.plain_capture() } else { None };
        let tricks = [self.pinned_guard(ply), self.discovered(ply), self.fork(ply)];
        let tricks = tricks.into_iter().chain([self.skewer(ply), self.pin(ply)]).flatten();
        let with_gain = |(motif, pays_at): (Motif, usize)| {
            let mover = self.positions[ply].mover(mv);
            Tactic { motif, ply, mv, mover, gain: self.settled_gain(pays_at + 1) }
        };
        let trick = tricks.map(with_gain).find(|tactic| tactic.gain >= LEAST_GAIN);
        let plain = plain.map(with_gain).filter(|tactic| tactic.gain > 0);
        // Taking a free piece needs no trick, whatever else the move happens to do.
        plain
            .filter(|tactic| self.captured_worth(0) >= 3 && tactic.gain >= LEAST_GAIN)
            .filter(|_| self.pinned_guard(0).is_none())
            .or(trick)
            .or(plain)
    }

    fn captured_worth(&self, ply: usize) -> i32 {
        self.positions[ply].captured(self.moves[ply]).map_or(0, worth)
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
        let victims = prey(board, at);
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
        let holds = self.board(ply + 1).attacks_from(mv.to()).contains(front)
            && pinned.piece.role != Role::Pawn
            && !self.positions[ply + 1].is_check()
            && (!sells_itself || reply.to() == by.square);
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
