//! Goals met by choosing an answer. The rules say which one is right.

use std::cmp::Ordering;

use anneau_rules::{Bitboard, History, Role, Square, Status, UciMove, attacks};
use anneau_words::{Explanation, Phrase, Tone, explain};
use serde::Deserialize;

use super::task::{Progress, Task, led_by};
use crate::lessons::judgement::{Hint, Input, Judgement, StepVerdict};
use crate::lessons::stage::Stage;
use crate::lessons::written::Written;
use crate::motif::in_danger;

#[derive(Debug, Deserialize)]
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
    /// May the player claim a draw?
    MayClaim,
    /// Does this move start the count of fifty moves again?
    Resets(Written<UciMove>),
    /// The enemy's time has run out. Is it a win?
    Flag,
    /// Does this capture win points, lose some, or neither?
    Exchange(Written<UciMove>),
    /// Does the player's king catch the enemy's pawn?
    Catches,
    /// A custom of the game, which no board can decide: the answer, and a message that says why.
    Fact(bool, String),
}

impl Question {
    fn name(&self) -> &'static str {
        match self {
            Question::WhoStarts => "who-starts",
            Question::IsMate => "is-mate",
            Question::Status => "status",
            Question::Allowed(_) => "allowed",
            Question::CanMate => "can-mate",
            Question::MayClaim => "may-claim",
            Question::Resets(_) => "resets",
            Question::Flag => "flag",
            Question::Exchange(_) => "exchange",
            Question::Catches => "catches",
            Question::Fact(..) => "fact",
        }
    }

    fn choices(&self) -> &'static [&'static str] {
        match self {
            Question::WhoStarts => &["silver", "bronze"],
            Question::Status => &["check", "checkmate", "stalemate", "nothing"],
            Question::Flag => &["win", "draw"],
            Question::Exchange(_) => &["gain", "even", "loss"],
            _ => &["yes", "no"],
        }
    }

    /// The right choice, and why.
    fn answer(&self, at: &Progress) -> (&'static str, Explanation) {
        let stage = &at.stage;
        match *self {
            Question::WhoStarts => {
                let phrase = Phrase::new("exercise-because-starts").side("army", stage.turn());
                (stage.turn().name(), Explanation::new(phrase))
            }
            Question::IsMate => (yes_if(stage.is_checkmate()), status(stage).1),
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
            Question::MayClaim => claim(&at.history()),
            Question::Resets(Written(mv)) => {
                let why = match stage.piece(mv.from).role {
                    _ if stage.board().occupied().contains(mv.to) => "capture",
                    Role::Pawn => "pawn",
                    _ => "neither",
                };
                let phrase = Phrase::new("exercise-because-resets").text("why", why);
                (
                    yes_if(why != "neither"),
                    Explanation::new(phrase).arrow(mv.from, mv.to, Tone::Info),
                )
            }
            Question::Flag => {
                let result =
                    if stage.game().could_ever_mate(stage.turn()) { "win" } else { "draw" };
                (result, stage.say(&format!("exercise-because-flag-{result}")))
            }
            Question::Exchange(Written(mv)) => exchange(stage, mv),
            Question::Catches => chase(stage),
            Question::Fact(is_so, ref why) => (yes_if(is_so), stage.say(why)),
        }
    }
}

fn yes_if(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

fn claim(history: &History) -> (&'static str, Explanation) {
    if let Some(&claim) = history.claims().first() {
        return ("yes", explain::claimed_draw(history, claim));
    }
    let phrase = Phrase::new("exercise-because-no-claim")
        .number("times", history.repetitions())
        .number("moves", history.position().halfmove_clock() / 2);
    ("no", Explanation::new(phrase))
}

/// The boards of an exchange: each army takes back with its least piece, for as long as it pays.
fn exchanged(stage: &Stage, mv: UciMove) -> Vec<Stage> {
    let take_back = |stage: &Stage| {
        let threats = in_danger(stage.board(), !stage.turn());
        stage.play(UciMove::new(threats.iter().find(|it| it.to == mv.to)?.from, mv.to)).ok()
    };
    std::iter::successors(stage.play(mv).ok(), take_back).collect()
}

fn exchange(stage: &Stage, mv: UciMove) -> (&'static str, Explanation) {
    let end = exchanged(stage, mv).pop().expect("the capture is legal");
    let points = |stage: &Stage, side| -> u8 {
        stage.board().iter().filter(|(_, it)| it.side == side).map(|(_, it)| it.role.worth()).sum()
    };
    let [taken, given] =
        [!stage.turn(), stage.turn()].map(|side| points(stage, side) - points(&end, side));
    let phrase =
        Phrase::new("exercise-because-exchange").number("taken", taken).number("given", given);
    let result = match taken.cmp(&given) {
        Ordering::Greater => "gain",
        Ordering::Equal => "even",
        Ordering::Less => "loss",
    };
    (result, Explanation::new(phrase))
}

/// The rule of the square, for a king who is to move.
fn chase(stage: &Stage) -> (&'static str, Explanation) {
    let (board, us) = (stage.board(), stage.turn());
    let pawn = board.pieces(!us, Role::Pawn).first().expect("the enemy has a pawn");
    let goal = Square::new(pawn.file(), 0).relative(us);
    // From its first square, a pawn saves a move.
    let steps = pawn.distance(goal).min(5);
    let square: Bitboard =
        Bitboard::ALL.into_iter().filter(|it| it.distance(goal) <= steps).collect();
    let king = board.king(us).expect("the player has a king");
    let answer = yes_if((attacks::king(king) & square).any());
    (answer, stage.say(&format!("exercise-because-catches-{answer}")).marks(square, Tone::Info))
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
        let (Question::Allowed(Written(mv))
        | Question::Resets(Written(mv))
        | Question::Exchange(Written(mv))) = self
        else {
            return Explanation::new(question);
        };
        let question = question.piece("piece", at.stage.piece(mv.from)).square("square", mv.to);
        Explanation::new(question).arrow(mv.from, mv.to, Tone::Info)
    }

    fn judge(&self, at: &Progress, step: &str) -> Option<Judgement> {
        let (right, reason) = self.answer(at);
        let (verdict, id) = match step == right {
            true => (StepVerdict::Solved, "exercise-right"),
            false => (StepVerdict::Wrong, "exercise-not-quite"),
        };
        let stages = match self {
            Question::Exchange(mv) => exchanged(&at.stage, mv.0),
            _ => Vec::new(),
        };
        self.choices()
            .contains(&step)
            .then(|| verdict.with(stages, led_by(Phrase::new(id), reason)))
    }

    fn hint(&self, at: &Progress) -> Option<Hint> {
        let (right, answer) = self.answer(at);
        let phrases = vec![Phrase::new(format!("exercise-hint-{}", self.name()))];
        Some(Hint { idea: Explanation { phrases, ..self.ask(at) }, answer, step: right.into() })
    }
}
