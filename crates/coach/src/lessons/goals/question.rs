//! Goals met by choosing an answer. The rules say which one is right.

use anneau_rules::{Status, UciMove};
use anneau_words::{Explanation, Phrase, Tone, explain};
use serde::Deserialize;

use super::{Task, led_by};
use crate::lessons::attempt::{Attempt, Hint, Input, Judgement, Verdict};
use crate::lessons::scene::Scene;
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
    fn answer(self, scene: &Scene) -> (&'static str, Explanation) {
        match self {
            Question::WhoStarts => {
                let phrase = Phrase::new("exercise-because-starts").side("army", scene.turn());
                (scene.turn().name(), Explanation::new(phrase))
            }
            Question::IsMate => (if scene.is_checkmate() { "yes" } else { "no" }, status(scene).1),
            Question::Status => status(scene),
            Question::Allowed(Written(mv)) => match scene.play(mv) {
                Ok(_) => {
                    ("yes", scene.say("exercise-because-allowed").arrow(mv.from, mv.to, Tone::Good))
                }
                Err(refusal) => ("no", scene.explain_refusal(&refusal)),
            },
            Question::CanMate => match scene.ending() {
                Some(ending) => ("no", ending),
                None => ("yes", scene.say("exercise-because-can-mate")),
            },
        }
    }
}

fn status(scene: &Scene) -> (&'static str, Explanation) {
    if let (Some(ending), status @ (Status::Checkmate | Status::Stalemate)) =
        (scene.ending(), scene.status())
    {
        return (status.code(), ending);
    }
    if let Some(ways_out) = explain::ways_out(&scene.setup) {
        return ("check", ways_out);
    }
    let mv = *scene.setup.legal_moves().first().expect("it is neither mate nor stalemate");
    let phrase = scene.phrase("exercise-because-nothing").piece("piece", scene.piece(mv.from));
    ("nothing", Explanation::new(phrase).arrow(mv.from, mv.to, Tone::Good))
}

impl Task for Question {
    fn input(&self) -> Input {
        Input::Choice(self.choices())
    }

    fn ask(&self, at: &Attempt) -> Explanation {
        let question = at.scene.phrase(&format!("exercise-ask-{}", self.name()));
        let Question::Allowed(Written(mv)) = self else { return Explanation::new(question) };
        let question = question.piece("piece", at.scene.piece(mv.from)).square("square", mv.to);
        Explanation::new(question).arrow(mv.from, mv.to, Tone::Info)
    }

    fn judge(&self, at: &Attempt, step: &str) -> Option<Judgement> {
        let (right, reason) = self.answer(&at.scene);
        let (verdict, id) = match step == right {
            true => (Verdict::Solved, "exercise-right"),
            false => (Verdict::Wrong, "exercise-not-quite"),
        };
        self.choices().contains(&step).then(|| verdict.with([], led_by(Phrase::new(id), reason)))
    }

    fn hint(&self, at: &Attempt) -> Option<Hint> {
        let (right, answer) = self.answer(&at.scene);
        let phrases = vec![Phrase::new(format!("exercise-hint-{}", self.name()))];
        Some(Hint { idea: Explanation { phrases, ..self.ask(at) }, answer, step: right.into() })
    }
}
