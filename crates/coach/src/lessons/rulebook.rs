//! The rulebook's entries, and the boards that go with them.

use std::sync::LazyLock;

use anneau_rules::{History, Notation, Side, UciMove};
use anneau_words::{Explanation, Phrase, explain};
use serde::Deserialize;

use super::diagram::{Diagram, describe};
use super::judgement::{Judgement, StepVerdict};
use super::stage::with_cast;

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

    /// Plays freely from the diagram, up to the first refusal. With both kings the armies take
    /// turns as in a game; otherwise one army moves alone.
    pub fn explore(&self, moves: &[UciMove]) -> Judgement {
        let mut stage = self.diagram.stage();
        let mut game = stage.position().map(History::new);
        let mut report = stage.say("exercise-go-on");
        for &mv in moves {
            let recorded = match &mut game {
                Some(history) => history.resolve(mv).map(|mv| history.push(mv)),
                None => Ok(()),
            };
            let after = match recorded.and_then(|()| stage.play(mv)) {
                Ok(after) => after,
                Err(refusal) => {
                    return StepVerdict::Refused.with([stage], stage.explain_refusal(&refusal));
                }
            };
            report = Explanation::new(describe(&stage, mv));
            stage = if game.is_some() { after } else { after.passed() };
        }
        let Some(history) = game else { return StepVerdict::Onward.with([stage], report) };
        let turn = report.then(Phrase::new("exercise-turn").side("army", stage.turn()));
        let mut report = explain::situation(&history).unwrap_or(turn);
        if let Some((before, mv)) = history.plies().next_back().filter(|_| self.diagram.notation) {
            let san = before.san(mv, Notation::English);
            report.phrases.insert(0, Phrase::new("exercise-written").san("move", san));
        }
        let verdict =
            if history.status().is_over() { StepVerdict::Solved } else { StepVerdict::Onward };
        verdict.with([stage], report)
    }
}
