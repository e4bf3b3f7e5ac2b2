//! Goals met by choosing an answer. The rules say which one is right.

use anneau_rules::{Status, UciMove};
use anneau_words::{Explanation, Phrase, Tone, explain};
use serde::Deserialize;

use super::task::{Progress, Task, led_by};
use crate::lessons::judgement::{Hint, Input, Judgement, StepVerdict};
use crate::lessons::stage::Stage;
use crate::lessons::written::Written;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Question {
    WhoStarts,
    /// Of a king in check, before stalemate is taught.
    IsMate,
    /// Check, mate, stalemate, or none of them?
    Status,
    /// Is this move legal?
    Allowed(Written<UciMove>),
    CanMate,
}

impl Question {
    fn name(self) -> &'static str {
        match self {
            Question::WhoStarts => "who-starts",
            Question::IsMate => "is-mate",
            Question::Status => "status",
            Question::Allowed(_) => "allowed",
            Question::CanMate => "can-mate",
        }
    }

    fn choices(self) -> &'static [&'static str] {
        match self {
            Question::WhoStarts => &["silver", "bronze"],
            Question::Status => &["check", "checkmate", "stalemate", "nothing"],
            Question::IsMate | Question::Allowed(_) | Question::CanMate => &["yes", "no"],
        }
    }

    /// The right choice, and why.
    fn answer(self, stage: &Stage) -> (&'static str, Explanation) {
        match self {
            Question::WhoStarts => {
                let phrase = Phrase::new("exercise-because-starts").side("army", stage.turn());
                (stage.turn().name(), Explanation::new(phrase))
            }
            Question::IsMate => (if stage.is_checkmate() { "yes" } else { "no" }, status(stage).1),
            Question::Status => status(stage),
            Question::Allowed(Written(mv)) => match stage.play(mv) {
                Ok(_) => {
                    ("yes", stage.say("exercise-because-allowed").arrow(mv.from, mv.to, Tone::Good))
                }
                Err(refusal) => ("no", stage.explain_refusal(&refusal)),
            },
            Question::CanMate => match stage.ending() {
                Some(ending) => ("no", ending),
                None => ("yes", stage.say("exercise-because-can-mate")),
            },
        }
    }
}

fn status(stage: &Stage) -> (&'static str, Explanation) {
    if let (Some(ending), status @ (Status::Checkmate | Status::Stalemate)) =
        (stage.ending(), stage.status())
    {
        return (status.code(), ending);
    }
    if let Some(ways_out) = explain::ways_out(&stage.setup) {
        return ("check", ways_out);
    }
    let mv = *stage.setup.legal_moves().first().expect("it is neither mate nor stalemate");
    let phrase = stage.phrase("exercise-because-nothing").piece("piece", stage.piece(mv.from));
    ("nothing", Explanation::new(phrase).arrow(mv.from, mv.to, Tone::Good))
}

impl Task for Question {
    fn input(&self) -> Input {
        Input::Choice(self.choices())
    }

    fn ask(&self, at: &Progress) -> Explanation {
        let question = at.stage.phrase(&format!("exercise-ask-{}", self.name()));
        let Question::Allowed(Written(mv)) = self else { return Explanation::new(question) };
        let question = question.piece("piece", at.stage.piece(mv.from)).square("square", mv.to);
        Explanation::new(question).arrow(mv.from, mv.to, Tone::Info)
    }

    fn judge(&self, at: &Progress, step: &str) -> Option<Judgement> {
        let (right, reason) = self.answer(&at.stage);
        let (verdict, id) = match step == right {
            true => (StepVerdict::Solved, "exercise-right"),
            false => (StepVerdict::Wrong, "exercise-not-quite"),
        };
        self.choices().contains(&step).then(|| verdict.with([], led_by(Phrase::new(id), reason)))
    }

    fn hint(&self, at: &Progress) -> Option<Hint> {
        let (right, answer) = self.answer(&at.stage);
        let phrases = vec![Phrase::new(format!("exercise-hint-{}", self.name()))];
        Some(Hint { idea: Explanation { phrases, ..self.ask(at) }, answer, step: right.into() })
    }
}
