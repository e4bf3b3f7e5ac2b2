//! How much help a player gets with one step.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::judgement::{Judgement, StepVerdict};

const SLIPS_BEFORE_HELP: u8 = 2;

/// What has happened since the last step that stood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Guidance {
    /// 1 once she has the idea, and 2 the answer.
    hints: u8,
    /// Steps that did not stand.
    slips: u8,
}

impl Guidance {
    pub fn with_another_hint(self) -> Guidance {
        Guidance { hints: self.hints.min(1) + 1, ..self }
    }

    /// When she is stuck, the idea comes unasked as her mistake is taken back.
    pub fn after(self, judgement: &Judgement) -> Guidance {
        let is_acted_out = !judgement.stages.is_empty();
        match judgement.verdict {
            StepVerdict::Onward | StepVerdict::Solved => Guidance::default(),
            // A square tapped twice is no fault.
            StepVerdict::Refused if is_acted_out => self,
            StepVerdict::Wrong | StepVerdict::Aside | StepVerdict::Refused => {
                let next = Guidance { slips: self.slips.saturating_add(1), ..self };
                Guidance { hints: self.hints.max((next.is_stuck() && is_acted_out).into()), ..next }
            }
        }
    }

    pub fn is_stuck(self) -> bool {
        self.slips >= SLIPS_BEFORE_HELP
    }

    pub fn shows_hint(self) -> bool {
        self.hints > 0
    }

    /// Only this costs a star.
    pub fn shows_answer(self) -> bool {
        self.hints > 1
    }
}
