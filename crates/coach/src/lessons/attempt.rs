//! One player's way through one exercise.

use anneau_rules::{Side, UciMove};
use anneau_words::{Explanation, Phrase};

use super::exercise::Exercise;
use super::goals::Progress;
use super::judgement::{Hint, Input, Judgement, StepVerdict};
use super::stage::Stage;

/// As in a game, fifty moves are enough.
pub const MAX_STEPS: usize = 50;
/// For one exercise.
pub const MOST_STARS: u8 = 3;

#[derive(Clone, Debug)]
pub struct Attempt<'a> {
    exercise: &'a Exercise,
    pub(super) progress: Progress,
    /// False in a test, which gives away no theme.
    named: bool,
    solved: bool,
}

impl Exercise {
    pub fn begin(&self) -> Attempt<'_> {
        let (past, start) = self.opening();
        let only = self.only.map(|role| role.0);
        let progress = Progress { start, stage: start, past, steps: 0, best: self.best, only };
        Attempt { exercise: self, progress, named: true, solved: false }
    }

    /// For a test: with no tip, no hint and no word of the theme.
    pub fn begin_unnamed(&self) -> Attempt<'_> {
        Attempt { named: false, ..self.begin() }
    }
}

impl Attempt<'_> {
    /// The player's army.
    pub fn side(&self) -> Side {
        self.progress.side()
    }

    pub fn stage(&self) -> Stage {
        self.progress.stage
    }

    pub fn input(&self) -> Input {
        self.exercise.goal.task().input()
    }

    /// The moves on offer: none once solved, or when steps are not moves.
    pub fn moves(&self) -> Vec<UciMove> {
        if self.input() == Input::Move && !self.solved { self.progress.moves() } else { Vec::new() }
    }

    /// What to do now. Before the first step, it begins with the exercise's tip.
    pub fn question(&self) -> Explanation {
        let mut question = self.goal();
        if self.progress.steps == 0 {
            let side = Phrase::new("exercise-side").side("army", self.side());
            let unusual_side = (self.side() == Side::Bronze).then_some(side);
            let tip = self.exercise.tip.as_ref().filter(|_| self.named);
            let tip = tip.map(|id| self.progress.start.phrase(id));
            question.phrases.splice(0..0, unusual_side.into_iter().chain(tip));
        }
        question
    }

    fn goal(&self) -> Explanation {
        let (Exercise { goal, ask, .. }, at) = (self.exercise, &self.progress);
        let asked = goal.task().ask(at);
        match ask {
            _ if at.steps > 0 => asked,
            _ if !self.named && goal.is_best_move() => at.start.say("exercise-ask-best"),
            Some(id) => Explanation { phrases: vec![at.start.phrase(id)], ..asked },
            None => asked,
        }
    }

    /// `None` once solved, and in a test.
    pub fn hint(&self) -> Option<Hint> {
        (self.named && !self.solved).then(|| self.exercise.goal.task().hint(&self.progress))?
    }

    /// Judges a step, and keeps it if it stands. `None` when the text is no step of this
    /// exercise, or the exercise is over.
    pub fn step(&mut self, text: &str) -> Option<Judgement> {
        if self.solved {
            return None;
        }
        if self.progress.steps == MAX_STEPS {
            return Some(StepVerdict::Refused.with([], self.stage().say("exercise-too-long")));
        }
        let mut judgement = self.exercise.goal.task().judge(&self.progress, text)?;
        // Taken back at no cost, it would be a free guess in a test.
        if judgement.misses_the_point && !self.named {
            judgement.verdict = StepVerdict::Wrong;
        }
        if judgement.verdict.stands() {
            let at = &mut self.progress;
            for &stage in &judgement.stages {
                at.past.push(std::mem::replace(&mut at.stage, stage));
            }
            at.steps += 1;
            self.solved = judgement.verdict == StepVerdict::Solved;
        } else if self.input() == Input::Tap
            && judgement.stages.is_empty()
            // A refusal is long enough by itself.
            && judgement.explanation.rule.is_none()
        {
            judgement.explanation.phrases.extend(self.goal().phrases);
        }
        Some(judgement)
    }

    /// Three stars, less one for extra moves and one for a wrong try or a shown answer. `None`
    /// until solved.
    pub fn stars(&self, helped: bool) -> Option<u8> {
        let lost = u8::from(self.progress.steps > self.exercise.best) + u8::from(helped);
        self.solved.then_some(MOST_STARS - lost)
    }
}
