//! Endings to win or to hold against perfect play. A move that changes the result is told at once.

mod book;
mod play;
mod table;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use anneau_rules::{Move, Position, Role, Side, UciMove};
use anneau_words::{Explanation, Phrase};
use serde::Deserialize;

use super::consequence::acted;
use super::task::{MoveGoal, Progress, led_by};
use crate::lessons::judgement::{Judgement, StepVerdict};
use crate::lessons::stage::Stage;
use play::{Referee, Ruling};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Ending {
    /// Promote safely, or leave the enemy a lone king against a piece.
    WinEnding,
    /// Stop the enemy from doing so, for `best` moves.
    HoldEnding,
}

impl Ending {
    fn attacker(self, player: Side) -> Side {
        if self == Ending::WinEnding { player } else { !player }
    }

    /// Only the last ending's tables are kept: they take moments to make.
    fn with_referee<T>(self, start: &Position, ask: impl FnOnce(&Referee) -> T) -> T {
        thread_local!(static LAST: RefCell<Option<Referee>> = const { RefCell::new(None) });
        let attacker = self.attacker(start.turn());
        let material = play::material(start, attacker);
        LAST.with_borrow_mut(|last| {
            last.take_if(|last| (last.material, last.attacker) != (material, attacker));
            ask(last.get_or_insert_with(|| Referee::new(material, attacker)))
        })
    }

    fn rule(self, referee: &Referee, past: &[Position], mv: Move) -> Ruling {
        match self {
            Ending::WinEnding => referee.rule_on_attack(past, mv),
            Ending::HoldEnding => referee.rule_on_defence(past, mv),
        }
    }

    fn advise(self, referee: &Referee, position: &Position) -> Option<Move> {
        match self {
            Ending::WinEnding => referee.quickest(position).map(|(mv, _)| mv),
            Ending::HoldEnding => referee.defence(position),
        }
    }

    fn asked(self, at: &Progress, steps: usize) -> Explanation {
        let has_pawn = at.start.board().pieces(at.side(), Role::Pawn).any();
        Explanation::new(match self {
            Ending::WinEnding if has_pawn => Phrase::new("exercise-ask-promote-safely"),
            Ending::WinEnding => Phrase::new("exercise-ask-win-pawn"),
            Ending::HoldEnding => Phrase::new("exercise-ask-hold").number("count", at.best - steps),
        })
    }
}

impl MoveGoal for Ending {
    fn ask(&self, at: &Progress) -> Explanation {
        self.asked(at, at.steps)
    }

    fn judge(&self, at: &Progress, mv: UciMove, after: Stage) -> Judgement {
        let (start, history) = (at.start.game(), at.history());
        let mv = history.resolve(mv).expect("it was played");
        let (verdict, line) = match book::is_needed(&start) {
            true => book::ruling(history.position(), mv).expect("the book has all that stands"),
            false => self.with_referee(&start, |it| self.rule(it, history.positions(), mv)),
        };
        let name = if *self == Ending::WinEnding { "win-ending" } else { "hold" };
        let stages = acted(after, &line);
        let says = |kind: &str| at.start.say(&format!("exercise-{kind}-{name}"));
        match verdict {
            StepVerdict::Onward if *self == Ending::HoldEnding && at.steps + 1 == at.best => {
                StepVerdict::Solved.with([after], says("yes"))
            }
            StepVerdict::Onward => {
                let turn = Phrase::new("exercise-your-turn");
                verdict.with(stages, led_by(turn, self.asked(at, at.steps + 1)))
            }
            StepVerdict::Solved => {
                let ending = stages.last().and_then(Stage::ending);
                verdict.with(stages, ending.unwrap_or_else(|| says("yes")))
            }
            StepVerdict::Wrong => {
                verdict.with(stages, after.ending().unwrap_or_else(|| says("no")))
            }
            _ => verdict.with(stages, after.say("exercise-slower")),
        }
    }

    fn best_move(&self, at: &Progress) -> Option<UciMove> {
        let (start, position) = (at.start.game(), at.stage.game());
        let mv = match book::is_needed(&start) {
            true => book::hint(&position),
            false => self.with_referee(&start, |referee| self.advise(referee, &position)),
        };
        mv.map(Move::uci)
    }
}
