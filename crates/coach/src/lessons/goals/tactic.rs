//! Forks, pins and skewers, in two steps: make the pattern, then take what it wins.

use anneau_rules::{Bitboard, Role, Square, UciMove};
use anneau_words::{Explanation, Phrase, Tone};
use serde::Deserialize;

use super::consequence::{aside, best_defence, lead_with_prize, punishment, settled_lead};
use super::task::{MoveGoal, Progress};
use crate::lessons::judgement::{Judgement, StepVerdict};
use crate::lessons::stage::Stage;
use crate::motif::{self, material};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Tactic {
    Fork,
    /// A pin against the king.
    Pin,
    Skewer,
}

impl Tactic {
    fn name(self) -> &'static str {
        match self {
            Tactic::Fork => "fork",
            Tactic::Pin => "pin",
            Tactic::Skewer => "skewer",
        }
    }

    /// Where the pattern made by the piece on `by` points: nowhere when there is none.
    fn aims(self, stage: &Stage, by: Square) -> Bitboard {
        let board = stage.board();
        let lineup = match self {
            Tactic::Fork => return motif::fork(board, by),
            Tactic::Pin => {
                motif::pin(board, by).filter(|pin| board.role(Role::King).contains(pin.behind))
            }
            Tactic::Skewer => motif::skewer(board, by),
        };
        lineup.map_or(Bitboard::EMPTY, |lineup| lineup.behind.bit())
    }

    fn judge_pattern(self, at: &Progress, mv: UciMove, after: Stage) -> Judgement {
        let Some(answered) = best_defence(&after) else { return aside(after) };
        let wins = lead_with_prize(&answered) > material(at.start.board(), at.side());
        let aims = self.aims(&after, mv.to);
        let about = |id| Explanation::new(Phrase::new(id).text("tactic", self.name()));
        let (verdict, explanation) = match (aims.any(), wins) {
            (true, true) => {
                let found = about("exercise-found").then(Phrase::new("exercise-ask-prize"));
                let draw = |drawn: Explanation, aim| drawn.arrow(mv.to, aim, Tone::Good);
                (StepVerdict::Onward, aims.into_iter().fold(found, draw))
            }
            (false, true) => return aside(after),
            (true, false) => (StepVerdict::Wrong, about("exercise-no-prize")),
            (false, false) => (StepVerdict::Wrong, about("exercise-no-tactic")),
        };
        verdict.with([after, answered], explanation)
    }
}

fn judge_prize(at: &Progress, mv: UciMove, after: Stage) -> Judgement {
    let wins = settled_lead(&after) > material(at.start.board(), at.side());
    if let Some(victim) = at.stage.board().piece_at(mv.to).filter(|_| wins) {
        let phrase = Phrase::new("exercise-yes-capture").piece("victim", victim);
        let praise = Explanation::new(phrase.number("points", victim.role.worth()));
        return StepVerdict::Solved.with([after], praise);
    }
    match best_defence(&after) {
        Some(next) if lead_with_prize(&next) <= material(at.start.board(), at.side()) => {
            StepVerdict::Wrong.with([after, next], at.stage.say("exercise-no-prize-taken"))
        }
        _ => aside(after),
    }
}

impl MoveGoal for Tactic {
    fn ask(&self, at: &Progress) -> Explanation {
        let name = if at.steps == 0 { self.name() } else { "prize" };
        at.stage.say(&format!("exercise-ask-{name}"))
    }

    fn judge(&self, at: &Progress, mv: UciMove, after: Stage) -> Judgement {
        punishment(&at.stage, &after).unwrap_or_else(|| match at.steps {
            0 => self.judge_pattern(at, mv, after),
            _ => judge_prize(at, mv, after),
        })
    }
}
