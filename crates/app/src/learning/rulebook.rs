//! The rulebook, and free play on its boards. Nothing is stored.

use anneau_coach::lessons::{Rule, Stage, StepVerdict, journey, rulebook};
use anneau_engine::Signals;
use anneau_rules::UciMove;
use anneau_words::{Explanation, Phrase};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::{Error, Result};
use crate::host::Task;
use crate::limits;
use crate::wire::{DiagramRequest, DiagramView, RuleView, SceneMove};

impl App {
    pub fn list_rules(&self) -> Vec<RuleView> {
        rulebook().iter().map(rule_view).collect()
    }

    /// Plays moves on a rule's board, up to the first that is refused.
    pub async fn try_rule(&self, id: &str, request: DiagramRequest) -> Result<DiagramView> {
        let place =
            rulebook().iter().position(|rule| rule.id == id).ok_or_else(Error::not_found)?;
        limits::check_moves(&request.moves)?;
        let read = |(number, text): (usize, &String)| {
            let foreign = || Error::Invalid(Phrase::new("error-bad-step").number("number", number));
            UciMove::parse(text).ok_or_else(foreign)
        };
        let moves = (1..).zip(&request.moves).map(read).collect::<Result<_>>()?;
        self.host.run(&ExploreRule { place, moves }).await
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ExploreRule {
    place: usize,
    moves: Vec<UciMove>,
}

impl Task for ExploreRule {
    const KIND: &'static str = "rule";
    type Output = DiagramView;

    fn run(self, _: &dyn Signals) -> DiagramView {
        let tried = rulebook()[self.place].explore(&self.moves);
        let scene = *tried.stages.last().expect("exploring always gives a scene");
        diagram_view(tried.verdict, scene, tried.explanation)
    }
}

fn rule_view(rule: &'static Rule) -> RuleView {
    let lesson = journey().find(|lesson| lesson.rules.contains(&rule.id));
    RuleView {
        id: &rule.id,
        aliases: rule.aliases.clone(),
        part: &rule.part,
        text: rule.text(),
        lesson: lesson.map(|lesson| &*lesson.id),
        diagram: diagram_view(StepVerdict::Onward, rule.diagram.stage(), rule.invitation()),
    }
}

fn diagram_view(verdict: StepVerdict, scene: Stage, explanation: Explanation) -> DiagramView {
    let setup = &scene.setup;
    let moves = if verdict == StepVerdict::Solved { Vec::new() } else { setup.legal_moves() };
    let legal = SceneMove::all(setup, moves);
    DiagramView { verdict, turn: setup.turn.into(), legal, scene: scene.into(), explanation }
}
