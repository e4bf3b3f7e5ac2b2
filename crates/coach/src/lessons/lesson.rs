//! A lesson's file, which `docs/lessons.md` describes.

use anneau_rules::{Piece, Setup, Side, Square, UciMove};
use anneau_words::{Explanation, Phrase};
use serde::Deserialize;

use super::diagram::{Diagram, describe, draw};
use super::exercise::Exercise;
use super::skill::Skill;
use super::stage::{Stage, with_cast};
use super::written::Written;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Lesson {
    pub id: String,
    /// The land that lists it.
    #[serde(skip)]
    pub land: String,
    piece: Written<Piece>,
    pub skill: Skill,
    /// The puzzle themes that it teaches, by Lichess's names.
    #[serde(default)]
    pub themes: Vec<String>,
    /// The causes of mistakes that it deals with, by the coach's codes.
    #[serde(default)]
    pub causes: Vec<String>,
    /// The rulebook's entries that it teaches or builds on.
    #[serde(default)]
    pub rules: Vec<String>,
    #[serde(default)]
    pub mini_game: bool,
    /// Shown with the introduction.
    diagram: Diagram,
    /// What follows from the diagram.
    #[serde(default)]
    example: Vec<ExampleStep>,
    pub exercises: Vec<Exercise>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ExampleStep {
    /// Another board, set before the move.
    fen: Option<Written<Setup>>,
    /// A move of either army.
    play: Option<Written<UciMove>>,
    /// With no message, the move is described.
    say: Option<String>,
    arrows: Vec<Written<UciMove>>,
    threats: Vec<Written<UciMove>>,
    marks: Vec<Written<Square>>,
}

impl Lesson {
    /// The piece that stands for it on the map.
    pub fn piece(&self) -> Piece {
        self.piece.0
    }

    /// The introduction, then the worked example, a move at a time.
    pub fn example(&self) -> Vec<(Stage, Explanation)> {
        let introduction = self.diagram.draw(told(&format!("lesson-{}-intro", self.id)));
        let mut stage = self.diagram.stage();
        let mut shown =
            vec![(stage, Explanation { rule: self.rules.first().cloned(), ..introduction })];
        for step in &self.example {
            stage = step.fen.map_or(Stage { last_move: None, ..stage }, |fen| Stage::new(fen.0));
            let mut phrase = step.say.as_deref().map(told);
            if let Some(Written(mv)) = step.play {
                let mover =
                    if stage.piece(mv.from).side == stage.turn() { stage } else { stage.passed() };
                phrase.get_or_insert_with(|| describe(&mover, mv));
                stage = mover.play(mv).unwrap_or_else(|_| panic!("{}: {mv} is refused", self.id));
            }
            let phrase = phrase.expect("a step has a move or a message");
            shown.push((stage, draw(phrase, &step.arrows, &step.threats, &step.marks)));
        }
        shown
    }
}

/// Examples are told from silver's side.
fn told(id: &str) -> Phrase {
    with_cast(Phrase::new(id), Side::Silver)
}
