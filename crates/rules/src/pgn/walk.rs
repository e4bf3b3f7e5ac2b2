//! The position reached in a tree of moves that is read from left to right.

use super::memo::Memo;
use super::sink::Sink;
use super::skim::{self, Skimmer};
use crate::position::Replay;
use crate::{Move, Position, Role, Side, accelerated};

/// A variation being read.
struct Branch {
    /// The position that it starts from.
    fork: Position,
    /// The move that it replaces.
    replaced: Option<Move>,
    /// The offset of its parenthesis.
    opened_at: usize,
}

/// Moves are played in place. The rare variation finds the position before the last move by
/// replaying `trail`, which is quicker than keeping a copy at each move.
#[derive(Default)]
pub(super) struct Walk {
    pub position: Position,
    /// Moves played, in variations too.
    pub plies: usize,
    /// One bit for each kind of piece that has moved.
    movers: u8,
    checkpoint: Position,
    trail: Vec<Option<Move>>,
    branches: Vec<Branch>,
}

impl Walk {
    pub(super) fn restart(&mut self, start: &Position) {
        (self.position, self.checkpoint, self.plies, self.movers) = (*start, *start, 0, 0);
        self.trail.clear();
        self.branches.clear();
    }

    pub(super) fn depth(&self) -> usize {
        self.branches.len()
    }

    /// Where the innermost open variation was opened.
    pub(super) fn opened_at(&self) -> Option<usize> {
        self.branches.last().map(|branch| branch.opened_at)
    }

    /// Whether the line being read has no move yet.
    pub(super) fn is_at_fork(&self) -> bool {
        self.trail.is_empty()
    }

    pub(super) fn has_moved(&self, role: Role) -> bool {
        self.movers & 1 << role.index() != 0
    }

    /// Plays a legal move, or a null move out of check.
    pub(super) fn play(&mut self, mv: Option<Move>) {
        self.movers |= mv.map_or(0, |mv| 1 << self.position.mover(mv).role.index());
        self.position = self.position.play_or_pass(mv);
        self.trail.push(mv);
        self.plies += 1;
    }

    /// Goes back before the last move. `None` if this line has none.
    pub(super) fn branch(&mut self, opened_at: usize) -> Option<()> {
        let replaced = self.trail.pop()?;
        let fork = self.trail.drain(..).fold(self.checkpoint, |at, mv| at.play_or_pass(mv));
        (self.position, self.checkpoint) = (fork, fork);
        self.branches.push(Branch { fork, replaced, opened_at });
        Some(())
    }

    /// Returns to the line that the variation left. `None` in the main line.
    pub(super) fn rejoin(&mut self) -> Option<()> {
        let Branch { fork, replaced, .. } = self.branches.pop()?;
        (self.position, self.checkpoint) = (fork.play_or_pass(replaced), fork);
        self.trail.clear();
        self.trail.push(replaced);
        Some(())
    }

    /// Plays on from `at` for as long as the text holds only the expected move numbers and legal
    /// moves that `memo` knows. Returns the offset of whatever else comes.
    pub(super) fn run(
        &mut self,
        text: &[u8],
        at: usize,
        memo: &Memo,
        sink: &mut impl Sink,
    ) -> usize {
        accelerated! {
            let mut skimmer = Skimmer::new(text, at, memo, &self.position);
            let (mut at, mut movers, mut us) = (at, 0, self.position.turn());
            let (played, trail) = (self.trail.len(), &mut self.trail);
            let mut replay = Replay::new(&mut self.position);
            'text: loop {
                let words = skimmer.next_words();
                for &(san, end) in words {
                    let found = match us {
                        Side::Silver => replay.play(Side::Silver, san),
                        Side::Bronze => replay.play(Side::Bronze, san),
                    };
                    let Some((mv, role)) = found else { break 'text };
                    trail.push(Some(mv));
                    (at, movers, us) = (end, movers | 1 << role.index(), !us);
                }
                if words.len() < skim::STRIDE {
                    break;
                }
            }
            trail[played..].iter().for_each(|&mv| sink.play(mv));
            self.plies += trail.len() - played;
            self.movers |= movers;
            at
        }
    }
}

impl Position {
    pub(super) fn play_or_pass(&self, mv: Option<Move>) -> Position {
        mv.map_or_else(|| self.play_null().unwrap_or(*self), |mv| self.play(mv))
    }
}
