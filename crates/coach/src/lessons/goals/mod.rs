//! The goals that an exercise can set, one family a file.

mod consequence;
mod lone_king;
mod mate_table;
mod one_move;
mod question;
mod race;
mod search;
mod tactic;
mod tour;

use anneau_rules::{Bitboard, Piece, Role, UciMove};
use anneau_words::{Explanation, Phrase, Tone};
use serde::Deserialize;

use super::attempt::{Attempt, Hint, Input, Judgement, Verdict};
use super::scene::Scene;
use super::written::values;

#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "one of the goals listed in docs/lessons.md")]
pub(super) enum Goal {
    Search(search::Search),
    Question(question::Question),
    Tour(tour::Tour),
    OneMove(one_move::OneMove),
    Tactic(tactic::Tactic),
    Race(race::Race),
    LoneKing(lone_king::LoneKing),
}

impl Goal {
    pub(super) fn task(&self) -> &dyn Task {
        match self {
            Goal::Search(goal) => goal,
            Goal::Question(goal) => goal,
            Goal::Tour(goal) => goal,
            Goal::OneMove(goal) => goal,
            Goal::Tactic(goal) => goal,
            Goal::Race(goal) => goal,
            Goal::LoneKing(goal) => goal,
        }
    }

    pub(super) fn introduces(&self) -> Option<Role> {
        match self {
            Goal::Search(search::Search::Role(role)) => Some(role.0),
            _ => None,
        }
    }

    pub(super) fn stars(&self) -> Bitboard {
        match self {
            Goal::Tour(tour::Tour::Stars(squares)) => values(squares).collect(),
            _ => Bitboard::EMPTY,
        }
    }
}

pub(super) trait Task {
    fn input(&self) -> Input;
    fn ask(&self, at: &Attempt) -> Explanation;
    /// `None` when the text is not a step of this kind.
    fn judge(&self, at: &Attempt, step: &str) -> Option<Judgement>;
    fn hint(&self, at: &Attempt) -> Option<Hint>;
}

/// A goal that is reached by moving. Refusals and hints are the same for all of them.
trait MoveGoal {
    fn ask(&self, at: &Attempt) -> Explanation;

    /// Judges a legal move, which led to `after`.
    fn judge(&self, at: &Attempt, mv: UciMove, after: Scene) -> Judgement;

    /// The first move of a shortest solution.
    fn best_move(&self, at: &Attempt) -> Option<UciMove> {
        let stands = |&(mv, after): &(UciMove, Scene)| self.judge(at, mv, after).verdict.stands();
        at.scene.successors().find(stands).map(|(mv, _)| mv)
    }
}

impl<G: MoveGoal> Task for G {
    fn input(&self) -> Input {
        Input::Move
    }

    fn ask(&self, at: &Attempt) -> Explanation {
        MoveGoal::ask(self, at)
    }

    fn judge(&self, at: &Attempt, step: &str) -> Option<Judgement> {
        let (scene, mv) = (&at.scene, UciMove::parse(step)?);
        if let Some(role) = at.exercise.only
            && scene.board().side(at.side()).contains(mv.from)
            && !at.may_move(scene, mv)
        {
            let phrase = Phrase::new("exercise-only").piece("piece", Piece::new(at.side(), role.0));
            let movers = scene.board().pieces(at.side(), role.0);
            return Some(
                Verdict::Refused.with([], Explanation::new(phrase).marks(movers, Tone::Hint)),
            );
        }
        Some(match scene.play(mv) {
            Ok(after) => MoveGoal::judge(self, at, mv, after),
            Err(refusal) => Verdict::Refused.with([], scene.explain_refusal(&refusal)),
        })
    }

    fn hint(&self, at: &Attempt) -> Option<Hint> {
        let mv = self.best_move(at)?;
        let piece = at.scene.piece(mv.from);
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
fn led_by(phrase: Phrase, mut explanation: Explanation) -> Explanation {
    explanation.phrases.insert(0, phrase);
    explanation
}
