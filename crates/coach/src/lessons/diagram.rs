//! A board with a picture on it, and the words for a move made there.

use anneau_rules::{Piece, Setup, Square, UciMove};
use anneau_words::{Explanation, Phrase, Tone};
use serde::Deserialize;

use super::stage::Stage;
use super::written::{Written, values};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Diagram {
    fen: Written<Setup>,
    #[serde(default)]
    arrows: Vec<Written<UciMove>>,
    /// Arrows drawn as dangers.
    #[serde(default)]
    threats: Vec<Written<UciMove>>,
    #[serde(default)]
    marks: Vec<Written<Square>>,
    /// Says how each move is written.
    #[serde(default)]
    pub(super) notation: bool,
}

impl Diagram {
    pub fn stage(&self) -> Stage {
        Stage::new(self.fen.0)
    }

    pub(super) fn draw(&self, phrase: Phrase) -> Explanation {
        draw(phrase, &self.arrows, &self.threats, &self.marks)
    }
}

pub(super) fn draw(
    phrase: Phrase,
    arrows: &[Written<UciMove>],
    threats: &[Written<UciMove>],
    marks: &[Written<Square>],
) -> Explanation {
    let good = values(arrows).map(|mv| (mv, Tone::Good));
    let dangerous = values(threats).map(|mv| (mv, Tone::Danger));
    let marked = Explanation::new(phrase).marks(values(marks), Tone::Good);
    good.chain(dangerous).fold(marked, |drawn, (mv, tone)| drawn.arrow(mv.from, mv.to, tone))
}

pub(super) fn describe(before: &Stage, mv: UciMove) -> Phrase {
    let piece = before.piece(mv.from);
    let phrase = match (mv.promotion, before.board().piece_at(mv.to)) {
        (Some(role), _) => {
            Phrase::new("exercise-became").piece("new", Piece::new(piece.side, role))
        }
        (None, Some(victim)) => Phrase::new("exercise-took").piece("victim", victim),
        (None, None) => Phrase::new("exercise-went").square("square", mv.to),
    };
    phrase.piece("piece", piece)
}
