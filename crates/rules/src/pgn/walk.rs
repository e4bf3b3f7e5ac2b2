//! The position reached in a tree of moves that is read from left to right.

use super::memo::{Memo, Word};
use super::sink::Sink;
use crate::{Move, Position, Role, Side, accelerated};

/// `12.` for each number, as the bytes of a word.
static NUMBER_LABELS: [u32; 1000] = {
    let mut labels = [0; 1000];
    let mut number = 0;
    while number < labels.len() {
        let (mut label, mut rest) = (b'.' as u32, number as u32);
        while rest > 0 {
            label = label << 8 | (b'0' as u32 + rest % 10);
            rest /= 10;
        }
        labels[number] = label;
        number += 1;
    }
    labels
};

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
    pub fn restart(&mut self, start: &Position) {
        (self.position, self.checkpoint, self.plies, self.movers) = (*start, *start, 0, 0);
        self.trail.clear();
        self.branches.clear();
    }

    pub fn depth(&self) -> usize {
        self.branches.len()
    }

    /// Where the innermost open variation was opened.
    pub fn opened_at(&self) -> Option<usize> {
        self.branches.last().map(|branch| branch.opened_at)
    }

    pub fn has_moved(&self, role: Role) -> bool {
        self.movers & 1 << role.index() != 0
    }

    /// Plays a legal move, or a null move out of check.
    pub fn play(&mut self, mv: Option<Move>) {
        self.movers |= mv.map_or(0, |mv| 1 << self.position.mover(mv).role.index());
        self.position = self.position.play_or_pass(mv);
        self.trail.push(mv);
        self.plies += 1;
    }

    /// Goes back before the last move. `None` if this line has none.
    pub fn branch(&mut self, opened_at: usize) -> Option<()> {
        let replaced = self.trail.pop()?;
        let fork = self.trail.drain(..).fold(self.checkpoint, |at, mv| at.play_or_pass(mv));
        (self.position, self.checkpoint) = (fork, fork);
        self.branches.push(Branch { fork, replaced, opened_at });
        Some(())
    }

    /// Returns to the line that the variation left. `None` in the main line.
    pub fn rejoin(&mut self) -> Option<()> {
        let Branch { fork, replaced, .. } = self.branches.pop()?;
        (self.position, self.checkpoint) = (fork.play_or_pass(replaced), fork);
        self.trail.clear();
        self.trail.push(replaced);
        Some(())
    }

    /// Plays on from `at` for as long as the text holds only the expected move numbers and legal
    /// moves that `memo` knows. Returns the offset of whatever else comes.
    pub fn run(&mut self, text: &[u8], mut at: usize, memo: &Memo, sink: &mut impl Sink) -> usize {
        accelerated! {
            if self.position.turn() == Side::Bronze
                && self.step(Side::Bronze, text, &mut at, memo, sink).is_none()
            {
                return at;
            }
            while self.step(Side::Silver, text, &mut at, memo, sink).is_some()
                && self.step(Side::Bronze, text, &mut at, memo, sink).is_some()
            {}
            at
        }
    }

    #[inline(always)]
    fn step(
        &mut self,
        us: Side,
        text: &[u8],
        at: &mut usize,
        memo: &Memo,
        sink: &mut impl Sink,
    ) -> Option<()> {
        let mut start = skip_spaces(text, *at);
        let label = *NUMBER_LABELS.get(self.position.fullmove_number() as usize)?;
        let unused_bits = label.leading_zeros() & !7;
        let found = u32::from_le_bytes(*text.get(start..)?.first_chunk()?);
        if (found ^ label) << unused_bits == 0 {
            start += 4 - unused_bits as usize / 8;
            while us == Side::Bronze && text.get(start) == Some(&b'.') {
                start += 1;
            }
            start = skip_spaces(text, start);
        }
        let (word, length) = Word::first_in(*text.get(start..)?.first_chunk()?);
        let mv = self.position.find_san(memo.recall(word)?)?;
        self.movers |= 1 << self.position.mover(mv).role.index();
        self.position.advance_as(us, mv);
        self.trail.push(Some(mv));
        self.plies += 1;
        sink.play(Some(mv));
        *at = start + length + 1;
        Some(())
    }
}

#[inline(always)]
fn skip_spaces(text: &[u8], mut at: usize) -> usize {
    while text.get(at).is_some_and(|byte| *byte <= b' ') {
        at += 1;
    }
    at
}

impl Position {
    pub(super) fn play_or_pass(&self, mv: Option<Move>) -> Position {
        mv.map_or_else(|| self.play_null().unwrap_or(*self), |mv| self.play(mv))
    }
}
