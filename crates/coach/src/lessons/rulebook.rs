//! The rulebook's entries, and the boards that go with them.

use std::sync::LazyLock;

use anneau_rules::{History, Notation, Piece, Setup, Side, Square, UciMove};
use anneau_words::{Explanation, Phrase, Tone, explain};
use serde::Deserialize;

use super::attempt::{Judgement, Verdict};
use super::scene::{Scene, with_cast};
use super::written::{Written, values};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// `R13`, or an ending's name.
    pub id: String,
    /// Other names by which an explanation may link to it.
    #[serde(default)]
    pub aliases: Vec<String>,
    pub part: String,
    pub diagram: Diagram,
}

/// A board with a picture on it.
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
    notation: bool,
}

pub fn rulebook() -> &'static [Rule] {
    static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../rulebook.json"))
            .unwrap_or_else(|error| panic!("rulebook.json: {error}"))
    });
    &RULES
}

impl Rule {
    pub fn text(&self) -> Phrase {
        self.phrase("text")
    }

    /// What to try on its board, with the picture.
    pub fn invitation(&self) -> Explanation {
        self.diagram.draw(self.phrase("try"))
    }

    fn phrase(&self, part: &str) -> Phrase {
        with_cast(Phrase::new(format!("rulebook-{}-{part}", self.id)), Side::Silver)
    }
}

impl Diagram {
    pub fn scene(&self) -> Scene {
        Scene::new(self.fen.0)
    }

    pub(super) fn draw(&self, phrase: Phrase) -> Explanation {
        let good = values(&self.arrows).map(|mv| (mv, Tone::Good));
        let dangerous = values(&self.threats).map(|mv| (mv, Tone::Danger));
        let marked = Explanation::new(phrase).marks(values(&self.marks), Tone::Good);
        good.chain(dangerous).fold(marked, |drawn, (mv, tone)| drawn.arrow(mv.from, mv.to, tone))
    }

    /// Plays freely from the diagram, up to the first refusal. With both kings the armies take
    /// turns as in a game; otherwise one army moves alone.
    pub fn explore(&self, moves: &[UciMove]) -> Judgement {
        let mut scene = self.scene();
        let mut game = scene.position().map(History::new);
        let mut report = scene.say("exercise-go-on");
        for &mv in moves {
            let recorded = match &mut game {
                Some(history) => history.resolve(mv).map(|mv| history.push(mv)),
                None => Ok(()),
            };
            let after = match recorded.and_then(|()| scene.play(mv)) {
                Ok(after) => after,
                Err(refusal) => {
                    return Verdict::Refused.with([scene], scene.explain_refusal(&refusal));
                }
            };
            report = Explanation::new(describe(&scene, mv));
            scene = if game.is_some() { after } else { after.passed() };
        }
        let Some(history) = game else { return Verdict::Onward.with([scene], report) };
        let turn = report.then(Phrase::new("exercise-turn").side("army", scene.turn()));
        let mut report = explain::situation(&history).unwrap_or(turn);
        if let Some((before, mv)) = history.plies().next_back().filter(|_| self.notation) {
            let san = before.san(mv, Notation::English);
            report.phrases.insert(0, Phrase::new("exercise-written").san("move", san));
        }
        let verdict = if history.status().is_over() { Verdict::Solved } else { Verdict::Onward };
        verdict.with([scene], report)
    }
}

fn describe(before: &Scene, mv: UciMove) -> Phrase {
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
