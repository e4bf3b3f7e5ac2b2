//! What comes of a step.

use anneau_words::Explanation;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::stage::Stage;

/// What a step is: a move in UCI, a square's name, or one of a few answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Move,
    Tap,
    Choice(&'static [&'static str]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum StepVerdict {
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
    pub verdict: StepVerdict,
    /// What to act out: the step, then any answers to it.
    pub stages: Vec<Stage>,
    pub explanation: Explanation,
    /// A harmless move with nothing to do with the goal, unlike a slower win or a stray tap.
    pub(super) misses_the_point: bool,
}

/// Help in two degrees.
#[derive(Clone, Debug)]
pub struct Hint {
    pub idea: Explanation,
    pub answer: Explanation,
    /// The step that `answer` shows. It lies on a shortest way to the goal.
    pub step: String,
}

impl StepVerdict {
    pub fn stands(self) -> bool {
        matches!(self, StepVerdict::Onward | StepVerdict::Solved)
    }

    pub(super) fn with(
        self,
        stages: impl IntoIterator<Item = Stage>,
        explanation: Explanation,
    ) -> Judgement {
        Judgement {
            verdict: self,
            stages: stages.into_iter().collect(),
            explanation,
            misses_the_point: false,
        }
    }
}
