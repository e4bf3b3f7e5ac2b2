//! What every goal does, and what it is told.

use anneau_rules::{History, Piece, Role, Side, UciMove};
use anneau_words::{Explanation, Phrase, Tone};

use crate::lessons::judgement::{Hint, Input, Judgement, StepVerdict};
use crate::lessons::stage::Stage;

/// How far a player has come in an exercise.
#[derive(Clone, Debug)]
pub(in crate::lessons) struct Progress {
    /// The board at her first step.
    pub start: Stage,
    pub stage: Stage,
    /// The boards before `stage`, from the file's own.
    pub past: Vec<Stage>,
    pub steps: usize,
    /// The fewest steps that solve the exercise.
    pub best: usize,
    /// The one kind of piece that may move.
    pub only: Option<Role>,
}

impl Progress {
    pub(crate) fn side(&self) -> Side {
        self.start.turn()
    }

    pub(crate) fn may_move(&self, stage: &Stage, mv: UciMove) -> bool {
        self.only.is_none_or(|role| stage.board().role_at(mv.from) == Some(role))
    }

    pub(crate) fn moves(&self) -> Vec<UciMove> {
        let mut moves = self.stage.setup.legal_moves();
        moves.retain(|&mv| self.may_move(&self.stage, mv));
        moves
    }

    /// The game so far, for a goal that is only set with both kings.
    pub(crate) fn history(&self) -> History {
        let mut stages = self.past.iter().chain([&self.stage]);
        let mut history = History::new(stages.next().unwrap_or(&self.stage).game());
        for mv in stages.filter_map(|stage| stage.last_move) {
            history.push(history.resolve(mv).expect("it was played"));
        }
        history
    }
}

pub(in crate::lessons) trait Task {
    fn input(&self) -> Input;
    fn ask(&self, at: &Progress) -> Explanation;
    /// `None` when the text is not a step of this kind.
    fn judge(&self, at: &Progress, step: &str) -> Option<Judgement>;
    fn hint(&self, at: &Progress) -> Option<Hint>;
}

/// A goal that is reached by moving. Refusals and hints are the same for all of them.
pub(super) trait MoveGoal {
    fn ask(&self, at: &Progress) -> Explanation;

    /// Judges a legal move, which led to `after`.
    fn judge(&self, at: &Progress, mv: UciMove, after: Stage) -> Judgement;

    /// The first move of a shortest solution.
    fn best_move(&self, at: &Progress) -> Option<UciMove> {
        let stands = |&(mv, after): &(UciMove, Stage)| self.judge(at, mv, after).verdict.stands();
        at.stage.successors().find(stands).map(|(mv, _)| mv)
    }
}

impl<G: MoveGoal> Task for G {
    fn input(&self) -> Input {
        Input::Move
    }

    fn ask(&self, at: &Progress) -> Explanation {
        MoveGoal::ask(self, at)
    }

    fn judge(&self, at: &Progress, step: &str) -> Option<Judgement> {
        let (stage, mv) = (&at.stage, UciMove::parse(step)?);
        if let Some(role) = at.only
            && stage.board().side(at.side()).contains(mv.from)
            && !at.may_move(stage, mv)
        {
            let phrase = Phrase::new("exercise-only").piece("piece", Piece::new(at.side(), role));
            let movers = stage.board().pieces(at.side(), role);
            return Some(
                StepVerdict::Refused.with([], Explanation::new(phrase).marks(movers, Tone::Hint)),
            );
        }
        Some(match stage.play(mv) {
            Ok(after) => MoveGoal::judge(self, at, mv, after),
            Err(refusal) => StepVerdict::Refused.with([], stage.explain_refusal(&refusal)),
        })
    }

    fn hint(&self, at: &Progress) -> Option<Hint> {
        let mv = self.best_move(at)?;
        let piece = at.stage.piece(mv.from);
        let about = |id| Phrase::new(id).piece("piece", piece);
        let moves = at.moves();
        let idea = if moves.iter().all(|other| other.from == mv.from) {
            let reach = moves.iter().map(|other| other.to);
            Explanation::new(about("exercise-hint-reach")).marks(reach, Tone::Hint)
        } else {
            Explanation::new(about("exercise-hint-piece").square("square", mv.from))
                .mark(mv.from, Tone::Hint)
        };
        let answer = match mv.promotion {
            Some(role) => Phrase::new("exercise-hint-promote").role("role", role),
            None => about("exercise-hint-move"),
        };
        let answer =
            Explanation::new(answer.square("square", mv.to)).arrow(mv.from, mv.to, Tone::Hint);
        Some(Hint { idea, answer, step: mv.to_string() })
    }
}

/// `explanation`, with a sentence before it.
pub(super) fn led_by(phrase: Phrase, mut explanation: Explanation) -> Explanation {
    explanation.phrases.insert(0, phrase);
    explanation
}
