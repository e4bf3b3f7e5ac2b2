//! What the coach draws on the board, and the sentences that go with it.

use anneau_rules::Square;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Danger,
    Good,
    Hint,
    Info,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Arrow {
    pub from: String,
    pub to: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Mark {
    pub square: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Picture {
    pub arrows: Vec<Arrow>,
    pub marks: Vec<Mark>,
}

/// A sentence or two, their picture, and the rule to read for more.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Explanation {
    pub phrases: Vec<Phrase>,
    pub picture: Picture,
    /// A rule of the rulebook (`R13`), or an ending (`stalemate`).
    pub rule: Option<String>,
}

impl Explanation {
    pub fn new(phrase: Phrase) -> Explanation {
        Explanation::default().then(phrase)
    }

    pub fn then(mut self, phrase: Phrase) -> Explanation {
        self.phrases.push(phrase);
        self
    }

    pub fn arrow(mut self, from: Square, to: Square, tone: Tone) -> Explanation {
        let arrow = Arrow { from: from.to_string(), to: to.to_string(), tone };
        if !self.picture.arrows.contains(&arrow) {
            self.picture.arrows.push(arrow);
        }
        self
    }

    pub fn mark(mut self, square: Square, tone: Tone) -> Explanation {
        let mark = Mark { square: square.to_string(), tone };
        if !self.picture.marks.contains(&mark) {
            self.picture.marks.push(mark);
        }
        self
    }

    pub fn marks(self, squares: impl IntoIterator<Item = Square>, tone: Tone) -> Explanation {
        squares.into_iter().fold(self, |explanation, square| explanation.mark(square, tone))
    }

    pub fn rule(mut self, rule: &str) -> Explanation {
        self.rule = Some(rule.into());
        self
    }
}
