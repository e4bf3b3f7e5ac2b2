//! The ways in which a line of play ends in a draw.

use anneau_rules::{History, Move, Piece, Position, Side, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draw {
    Stalemate {
        army: Side,
    },
    /// One army checks until a position comes back. `by` gives the first of those checks.
    Perpetual {
        by: Piece,
    },
    /// A position stands for the third time, the game's own moves counted.
    Repetition,
    FiftyMoves,
    TooLittleMaterial,
}

impl Draw {
    /// The draw that stands on the board, or can be claimed.
    pub(crate) fn reached(history: &History) -> Option<Draw> {
        let position = history.position();
        match history.status() {
            Status::Checkmate => None,
            Status::Stalemate => Some(Draw::Stalemate { army: position.turn() }),
            Status::DeadPosition if position.board().occupied().count() <= 4 => {
                Some(Draw::TooLittleMaterial)
            }
            _ if history.repetitions() >= 3 => Some(Draw::Repetition),
            _ => (position.halfmove_clock() >= 100).then_some(Draw::FiftyMoves),
        }
    }

    /// The first draw along a line, and the plies that it takes.
    pub(crate) fn along(history: &History, line: &[Move]) -> Option<(Draw, usize)> {
        let (mut ahead, start) = (history.clone(), history.moves().len());
        for plies in 0..=line.len() {
            if let Some(draw) = perpetual(&ahead, start).or_else(|| Draw::reached(&ahead)) {
                return Some((draw, plies));
            }
            ahead.push(*line.get(plies)?);
        }
        None
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Draw::Stalemate { .. } => "stalemate",
            Draw::Perpetual { .. } => "perpetual",
            Draw::Repetition | Draw::FiftyMoves => "repetition",
            Draw::TooLittleMaterial => "too-little-material",
        }
    }
}

/// Whether the last position has stood since ply `start`, with one army checking all the way.
fn perpetual(history: &History, start: usize) -> Option<Draw> {
    let (last, earlier) = history.positions().split_last()?;
    let from = (start..earlier.len()).find(|&ply| earlier[ply].repeats(last))?;
    let checks = |&(before, mv): &(&Position, Move)| before.play(mv).is_check();
    [from, from + 1].into_iter().find_map(|first| {
        let (before, mv) = history.plies().nth(first)?;
        let all_check = history.plies().skip(first).step_by(2).all(|ply| checks(&ply));
        all_check.then(|| Draw::Perpetual { by: before.mover(mv) })
    })
}
