//! One player's way through one exercise.

use anneau_rules::{Role, Side, UciMove};
use anneau_words::{Explanation, Phrase};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::data::Exercise;
use super::scene::Scene;

/// As in a game, fifty moves are enough.
pub const MAX_STEPS: usize = 50;
/// For one exercise.
pub const MOST_STARS: u8 = 3;

/// What a step is: a move in UCI, a square's name, or one of a few answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Move,
    Tap,
    Choice(&'static [&'static str]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = StepVerdict)]
pub enum Verdict {
    /// The step stands, and the goal can still be reached.
    Onward,
    Solved,
    /// The step is a mistake, and is taken back.
    Wrong,
    /// No mistake that shows, but not the one asked for. It is taken back at no cost.
    Aside,
    /// The rules forbid the step.
    Refused,
}

#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    /// What to act out: the step, then any answers to it.
    pub scenes: Vec<Scene>,
    pub explanation: Explanation,
}

/// Help in two degrees.
#[derive(Clone, Debug)]
pub struct Hint {
    pub idea: Explanation,
    pub answer: Explanation,
    /// The step that `answer` shows. It lies on a shortest way to the goal.
    pub step: String,
}

#[derive(Clone, Debug)]
pub struct Attempt<'a> {
    pub(super) exercise: &'a Exercise,
    pub(super) start: Scene,
    pub(super) scene: Scene,
    pub(super) steps: usize,
    solved: bool,
}

impl Verdict {
    pub fn stands(self) -> bool {
        matches!(self, Verdict::Onward | Verdict::Solved)
    }

    pub(super) fn with(
        self,
        scenes: impl IntoIterator<Item = Scene>,
        explanation: Explanation,
    ) -> Judgement {
        Judgement { verdict: self, scenes: scenes.into_iter().collect(), explanation }
    }
}

impl Exercise {
    /// The board before the other army's opening move, when there is one to watch.
    pub fn prelude(&self) -> Option<Scene> {
        self.after.map(|_| Scene::new(self.fen.0))
    }

    /// The kind of piece that the player meets here, and has to recognise.
    pub fn introduces(&self) -> Option<Role> {
        self.goal.introduces()
    }

    pub fn begin(&self) -> Attempt<'_> {
        let set = Scene { stars: self.goal.stars(), ..Scene::new(self.fen.0) };
        let start = self.after.map_or(set, |mv| set.play(mv.0).expect("`after` is a legal move"));
        Attempt { exercise: self, start, scene: start, steps: 0, solved: false }
    }
}

impl Attempt<'_> {
    /// The player's army.
    pub fn side(&self) -> Side {
        self.start.turn()
    }

    pub fn scene(&self) -> Scene {
        self.scene
    }

    pub fn input(&self) -> Input {
        self.exercise.goal.task().input()
    }

    /// The moves on offer: none once solved, or when steps are not moves.
    pub fn moves(&self) -> Vec<UciMove> {
        let moving = self.input() == Input::Move && !self.solved;
        let mut moves = if moving { self.scene.setup.legal_moves() } else { Vec::new() };
        moves.retain(|&mv| self.may_move(&self.scene, mv));
        moves
    }

    pub(super) fn may_move(&self, scene: &Scene, mv: UciMove) -> bool {
        self.exercise.only.is_none_or(|role| scene.board().role_at(mv.from) == Some(role.0))
    }

    /// What to do now. Before the first step, it begins with the exercise's tip.
    pub fn question(&self) -> Explanation {
        let Exercise { goal, tip, ask, .. } = self.exercise;
        let mut question = goal.task().ask(self);
        if let Some(id) = ask {
            question.phrases = vec![self.start.phrase(id)];
        }
        if self.steps == 0 {
            let side = Phrase::new("exercise-side").side("army", self.side());
            let unusual_side = (self.side() == Side::Bronze).then_some(side);
            let tip = tip.as_ref().map(|id| self.start.phrase(id));
            question.phrases.splice(0..0, unusual_side.into_iter().chain(tip));
        }
        question
    }

    /// `None` once solved.
    pub fn hint(&self) -> Option<Hint> {
        if self.solved { None } else { self.exercise.goal.task().hint(self) }
    }

    /// Judges a step, and keeps it if it stands. `None` when the text is no step of this
    /// exercise, or the exercise is over.
    pub fn step(&mut self, text: &str) -> Option<Judgement> {
        if self.solved {
            return None;
        }
        if self.steps == MAX_STEPS {
            return Some(Verdict::Refused.with([], self.scene.say("exercise-too-long")));
        }
        let judgement = self.exercise.goal.task().judge(self, text)?;
        if judgement.verdict.stands() {
            self.scene = judgement.scenes.last().copied().unwrap_or(self.scene);
            self.steps += 1;
            self.solved = judgement.verdict == Verdict::Solved;
        }
        Some(judgement)
    }

    /// Three stars, less one for extra moves and one for a wrong try or a shown answer. `None`
    /// until solved.
    pub fn stars(&self, helped: bool) -> Option<u8> {
        let lost = u8::from(self.steps > self.exercise.best) + u8::from(helped);
        self.solved.then_some(MOST_STARS - lost)
    }
}
