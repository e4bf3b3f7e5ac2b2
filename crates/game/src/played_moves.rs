//! Moves from a starting position, with their SAN written once.

use std::sync::OnceLock;

use anneau_rules::{History, Move, Notation, Position, Role};
use arrayvec::ArrayString;

use crate::Status;

/// A move in SAN or UCI, with no allocation. The longest are `Qa1xb2#` and `exd8=Q#`.
pub type MoveText = ArrayString<7>;

#[derive(Debug)]
pub struct PlayedMoves {
    start: Position,
    position: Position,
    moves: Vec<Move>,
    sans: Vec<MoveText>,
    /// Every position on the way. It weighs more than all the rest, and is quick to work out again.
    history: OnceLock<History>,
}

impl Clone for PlayedMoves {
    fn clone(&self) -> PlayedMoves {
        let (moves, sans) = (self.moves.clone(), self.sans.clone());
        PlayedMoves { moves, sans, history: OnceLock::new(), ..*self }
    }
}

impl PlayedMoves {
    pub fn new(start: Position) -> PlayedMoves {
        let history = OnceLock::new();
        PlayedMoves { start, position: start, moves: Vec::new(), sans: Vec::new(), history }
    }

    pub fn history(&self) -> &History {
        self.history.get_or_init(|| self.replayed())
    }

    /// In English letters.
    pub fn sans(&self) -> &[MoveText] {
        &self.sans
    }

    pub fn ucis(&self) -> impl Iterator<Item = MoveText> {
        self.moves.iter().map(|mv| {
            let squares = [mv.from(), mv.uci().to].map(|at| [at.file_char(), at.rank_char()]);
            let mut text = MoveText::new();
            let letters = squares.into_iter().flatten().chain(mv.promotion().map(Role::letter));
            letters.for_each(|letter| text.push(letter));
            text
        })
    }

    /// The draws that hold in the position as it stands.
    pub fn claims(&self) -> impl Iterator<Item = Status> {
        self.history().claims().into_iter().map(Status::from)
    }

    pub fn play(&mut self, mv: Move) {
        let san = self.position.san(mv, Notation::English);
        self.sans.push(MoveText::from(&san).expect("no move takes more than seven letters"));
        self.position = self.position.play(mv);
        self.moves.push(mv);
        if let Some(history) = self.history.get_mut() {
            history.push(mv);
        }
    }

    pub(crate) fn start(&self) -> &Position {
        &self.start
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// A history that is the caller's to change, and that the line does not keep.
    pub(crate) fn replayed(&self) -> History {
        let mut history = History::new(self.start);
        history.extend(self.moves.iter().copied());
        history
    }

    pub(crate) fn undo(&mut self) {
        let mut history = self.history.take().unwrap_or_else(|| self.replayed());
        history.undo();
        self.moves.pop();
        self.sans.pop();
        self.position = *history.position();
        self.history = history.into();
    }

    pub(crate) fn compact(&mut self) {
        self.history.take();
    }
}
