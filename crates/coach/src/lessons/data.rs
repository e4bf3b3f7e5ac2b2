//! The lesson files, which `docs/lessons.md` describes.

use std::sync::LazyLock;

use anneau_rules::{Piece, Role, Setup, Side, UciMove};
use anneau_words::{Explanation, Phrase};
use rust_embed::Embed;
use serde::Deserialize;

use super::goals::Goal;
use super::rulebook::Diagram;
use super::scene::with_cast;
use super::written::Written;

#[derive(Embed)]
#[folder = "lessons"]
struct Files;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: String,
    /// The stretch of the road that it stands on.
    pub land: String,
    piece: Written<Piece>,
    /// The rulebook's entries that it teaches or builds on.
    pub rules: Vec<String>,
    /// A real game comes next on the road.
    #[serde(default)]
    pub game: bool,
    /// Shown with the introduction.
    pub diagram: Diagram,
    pub exercises: Vec<Exercise>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    pub(super) fen: Written<Setup>,
    /// The other army's move, played first.
    pub(super) after: Option<Written<UciMove>>,
    pub(super) goal: Goal,
    /// The fewest steps that solve it.
    pub best: usize,
    /// The one kind of piece that may move.
    pub(super) only: Option<Written<Role>>,
    /// A message said before the goal.
    pub(super) tip: Option<String>,
    /// A message said in place of the goal's own.
    pub(super) ask: Option<String>,
}

/// Every lesson, in the order of the file names.
pub fn journey() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let mut names: Vec<_> = Files::iter().collect();
        names.sort();
        names.iter().map(|name| read(name)).collect()
    });
    &LESSONS
}

fn read(name: &str) -> Lesson {
    let file = Files::get(name).expect("the name comes from the folder's list");
    serde_json::from_slice(&file.data).unwrap_or_else(|error| panic!("lessons/{name}: {error}"))
}

impl Lesson {
    /// The piece that stands for it on the map.
    pub fn piece(&self) -> Piece {
        self.piece.0
    }

    pub fn introduction(&self) -> Explanation {
        let phrase = with_cast(Phrase::new(format!("lesson-{}-intro", self.id)), Side::Silver);
        Explanation { rule: self.rules.first().cloned(), ..self.diagram.draw(phrase) }
    }
}
