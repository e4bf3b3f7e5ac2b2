//! A line of legal moves, with the position before each and after the last.

use anneau_rules::{Board, Move, Piece, Position, Side, Square};

use super::exchange::{in_danger, material};
use super::kind::Placed;

pub(crate) struct Play<'a> {
    pub moves: &'a [Move],
    pub positions: Vec<Position>,
}

impl<'a> Play<'a> {
    pub(crate) fn new(start: &Position, moves: &'a [Move]) -> Play<'a> {
        let mut positions = vec![*start];
        for (ply, &mv) in moves.iter().enumerate() {
            positions.push(positions[ply].play(mv));
        }
        Play { moves, positions }
    }

    /// The army that plays the first move.
    pub(crate) fn side(&self) -> Side {
        self.positions[0].turn()
    }

    pub(crate) fn board(&self, ply: usize) -> &Board {
        self.positions[ply].board()
    }

    pub(crate) fn placed(&self, ply: usize, square: Square) -> Option<Placed> {
        Placed::on(self.board(ply), square)
    }

    /// The move at `ply`, if there is one and it captures.
    pub(crate) fn capture(&self, ply: usize) -> Option<Move> {
        self.moves.get(ply).copied().filter(|&mv| self.positions[ply].is_capture(mv))
    }

    /// What the move at `ply` takes.
    pub(crate) fn taken(&self, ply: usize) -> Option<Piece> {
        self.board(ply).piece_at(self.capture(ply)?.capture_square())
    }

    pub(crate) fn gives_check(&self, ply: usize) -> bool {
        self.positions.get(ply + 1).is_some_and(Position::is_check)
    }

    /// Whether the move at `ply` captures, promotes or gives check.
    pub(crate) fn is_forcing(&self, ply: usize) -> bool {
        let promotes = self.moves.get(ply).is_some_and(|mv| mv.promotion().is_some());
        promotes || self.capture(ply).is_some() || self.gives_check(ply)
    }

    /// The ply that takes the piece standing on `square` before `ply`, wherever it goes.
    pub(crate) fn falls_at(&self, ply: usize, mut square: Square) -> Option<usize> {
        (ply..self.moves.len()).find(|&later| {
            let is_taken = self.capture(later).is_some_and(|mv| mv.capture_square() == square);
            if self.moves[later].from() == square {
                square = self.moves[later].to();
            }
            is_taken
        })
    }

    /// What the first army has won after that many plies, in pawns.
    pub(crate) fn gain(&self, plies: usize) -> i32 {
        material(self.board(plies), self.side()) - material(self.board(0), self.side())
    }

    /// The material won after `plies` moves and the captures and checks that follow them, and
    /// the length of all that.
    pub(super) fn settle(&self, plies: usize) -> (i32, usize) {
        let is_calm = |&ply: &usize| !self.is_forcing(ply) && !self.positions[ply].is_check();
        let end = (plies..self.moves.len()).find(is_calm);
        let length = end.unwrap_or(self.moves.len());
        let last = &self.positions[length];
        // A line cut short may stop just before the other army takes back.
        let owed = match end.is_none() && last.turn() != self.side() && !last.is_check() {
            true => in_danger(last.board(), self.side()).first().map_or(0, |threat| threat.gain),
            false => 0,
        };
        (self.gain(length) - owed, length)
    }
}
