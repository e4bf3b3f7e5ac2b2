//! Moves from a starting position, with their SAN written once.

use std::sync::Arc;

use anneau_rules::{History, Move, Notation, Position, Refusal};

use crate::Status;

#[derive(Clone, Debug)]
pub struct Line {
    history: History,
    sans: Vec<Arc<str>>,
}

impl Line {
    pub fn new(start: Position) -> Line {
        Line { history: History::new(start), sans: Vec::new() }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// In English letters.
    pub fn sans(&self) -> &[Arc<str>] {
        &self.sans
    }

    /// The draws that a player could claim now.
    pub fn claims(&self) -> impl Iterator<Item = Status> {
        self.history.claims().into_iter().map(Status::from)
    }

    pub fn play(&mut self, mv: Move) {
        self.sans.push(self.history.position().san(mv, Notation::English).into());
        self.history.push(mv);
    }

    /// The next move, from UCI or English SAN.
    pub(crate) fn read(&self, text: &str) -> Result<Move, Refusal> {
        self.history.read_move(text, &[Notation::English])
    }

    pub(crate) fn undo(&mut self) {
        self.history.undo();
        self.sans.pop();
    }
}
