//! Turns the coach's facts into sentences, arrows and lines to play out.

mod fault;
mod praise;
mod tactic;

use anneau_rules::{Move, Notation, Piece, Position};
use anneau_words::{Explanation, Phrase, Picture};
use serde::{Deserialize, Serialize};

pub(crate) use fault::{fault, refutation};
pub(crate) use praise::praise;
pub(crate) use tactic::tactic;

/// More plies than a child follows on a board.
pub(crate) const LONGEST_LINE: usize = 9;

/// Something to show: a position, what the coach says of it, and moves to play out from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub position: Position,
    /// The move that led to the position, when it is part of the story.
    pub last_move: Option<Move>,
    pub explanation: Explanation,
    pub line: Vec<Move>,
    /// Arrows for the position after the move of the line that has this index.
    pub highlight: Option<(usize, Picture)>,
}

impl Scene {
    pub(crate) fn at(position: &Position, explanation: Explanation) -> Scene {
        Scene { position: *position, last_move: None, explanation, line: vec![], highlight: None }
    }

    pub(crate) fn after(position: &Position, mv: Move, explanation: Explanation) -> Scene {
        Scene { last_move: Some(mv), ..Scene::at(&position.play(mv), explanation) }
    }

    pub(crate) fn showing(self, line: &[Move], plies: usize) -> Scene {
        Scene { line: line.iter().copied().take(plies.min(LONGEST_LINE)).collect(), ..self }
    }
}

/// A sentence that tells a move in words, since a child has not learnt to read "Bxa6".
pub(crate) fn about_move(id: &str, position: &Position, mv: Move) -> Phrase {
    let piece = position.mover(mv);
    let kind = match mv.promotion() {
        Some(_) => "promotion",
        None if mv.castling().is_some() => "castling",
        None if position.is_capture(mv) => "capture",
        None => "step",
    };
    let phrase = Phrase::new(id).text("kind", kind).piece("piece", piece);
    let phrase = phrase.square("from", mv.from()).square("square", mv.to());
    match mv.promotion() {
        Some(role) => phrase.piece("promoted", Piece::new(piece.side, role)).role("role", role),
        None => phrase,
    }
}

pub(crate) const PROMOTES: &str = "coach-promotes";

/// Follows a sentence about a move, if it promotes: the choice of piece may be the whole point.
fn promotion(pawn: Piece, mv: Move) -> Option<Phrase> {
    let promoted = Piece::new(pawn.side, mv.promotion()?);
    Some(Phrase::new(PROMOTES).piece("piece", pawn).piece("promoted", promoted))
}

pub(crate) fn san(position: &Position, mv: Move) -> String {
    position.san(mv, Notation::English)
}
