//! What the coach shows: a position, its words, and moves to play out.

use anneau_rules::{Move, Position};
use anneau_words::{Explanation, Picture};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demonstration {
    pub position: Position,
    /// The move that led to the position, when it is part of the story.
    pub last_move: Option<Move>,
    pub explanation: Explanation,
    pub line: Vec<Move>,
    /// Arrows for the position after the move of the line that has this index.
    pub highlight: Option<(usize, Picture)>,
}

impl Demonstration {
    pub(crate) fn at(position: &Position, explanation: Explanation) -> Demonstration {
        let (position, line) = (*position, Vec::new());
        Demonstration { position, last_move: None, explanation, line, highlight: None }
    }

    pub(crate) fn after(position: &Position, mv: Move, explanation: Explanation) -> Demonstration {
        Demonstration { last_move: Some(mv), ..Demonstration::at(&position.play(mv), explanation) }
    }

    pub(crate) fn showing(self, line: &[Move], plies: usize) -> Demonstration {
        Demonstration { line: line.iter().copied().take(plies).collect(), ..self }
    }
}

/// The sentences and the pictures of both, in that order.
pub(crate) fn joined(mut first: Explanation, second: Explanation) -> Explanation {
    let Picture { arrows, marks } = second.picture;
    let drawn = first.picture.clone();
    first.phrases.extend(second.phrases);
    first.picture.arrows.extend(arrows.into_iter().filter(|it| !drawn.arrows.contains(it)));
    first.picture.marks.extend(marks.into_iter().filter(|it| !drawn.marks.contains(it)));
    Explanation { rule: first.rule.or(second.rule), ..first }
}
