//! What a club player does beside moving well: reading moves, touch-move, and claiming draws.

use anneau_rules::{Notation, Square, UciMove};
use anneau_words::{Explanation, Phrase, Tone};
use serde::Deserialize;

use super::consequence::punishment;
use super::task::{MoveGoal, Progress};
use crate::lessons::judgement::{Judgement, StepVerdict};
use crate::lessons::stage::Stage;
use crate::lessons::written::Written;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Custom {
    /// Play that move, given as a score sheet has it.
    Read(Written<UciMove>),
    /// Move the piece on that square, and lose nothing.
    Touched(Written<Square>),
    /// Bring a position back for the third time.
    Repeat,
    /// Start the count of fifty moves again, and lose nothing.
    ResetCount,
}

fn written(at: &Progress, id: &str, mv: UciMove) -> Phrase {
    let position = at.stage.game();
    let mv = position.find_move(mv).expect("only a legal move is written");
    Phrase::new(id).san("move", position.san(mv, Notation::English))
}

impl MoveGoal for Custom {
    fn ask(&self, at: &Progress) -> Explanation {
        match *self {
            Custom::Read(mv) => Explanation::new(written(at, "exercise-ask-read", mv.0)),
            Custom::Touched(Written(square)) => {
                let phrase =
                    Phrase::new("exercise-ask-touched").piece("piece", at.stage.piece(square));
                Explanation::new(phrase.square("square", square)).mark(square, Tone::Info)
            }
            Custom::Repeat => at.stage.say("exercise-ask-repeat"),
            Custom::ResetCount => at.stage.say("exercise-ask-reset-count"),
        }
    }

    fn judge(&self, at: &Progress, mv: UciMove, after: Stage) -> Judgement {
        let said = |is_right: bool, name: &str| match is_right {
            true => StepVerdict::Solved.with([after], after.say(&format!("exercise-yes-{name}"))),
            false => StepVerdict::Wrong.with([after], after.say(&format!("exercise-no-{name}"))),
        };
        let safely = |is_right: bool, name| {
            let punished = is_right.then(|| punishment(&at.stage, &after)).flatten();
            punished.unwrap_or_else(|| said(is_right, name))
        };
        match *self {
            Custom::Read(wanted) if wanted.0 == mv => StepVerdict::Solved
                .with([after], Explanation::new(written(at, "exercise-yes-read", mv))),
            Custom::Read(_) => StepVerdict::Wrong
                .with([after], Explanation::new(written(at, "exercise-written", mv))),
            Custom::Touched(square) => safely(mv.from == square.0, "touched"),
            Custom::ResetCount => safely(after.setup.halfmove_clock == 0, "reset-count"),
            Custom::Repeat => {
                let (history, now) = (at.history(), after.game());
                let before = history.positions().iter().filter(|other| other.repeats(&now));
                said(before.count() >= 2, "repeat")
            }
        }
    }
}
