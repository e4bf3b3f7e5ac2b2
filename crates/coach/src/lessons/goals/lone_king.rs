//! Mating a lone king, who holds out for as long as he can.

use anneau_rules::UciMove;
use anneau_words::{Explanation, Phrase};
use serde::Deserialize;

use super::consequence::shown_capture;
use super::mate_table::moves_to_mate;
use super::task::{MoveGoal, Progress, led_by};
use crate::lessons::judgement::{Judgement, StepVerdict};
use crate::lessons::stage::Stage;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum LoneKing {
    LoneKing,
}

/// The attacker's quickest move, and how many more it needs after that one.
fn quickest(stage: &Stage) -> Option<(UciMove, usize)> {
    (stage.successors())
        .filter_map(|(mv, after)| Some((mv, moves_to_mate(after.board(), after.turn())?)))
        .min_by_key(|&(_, moves)| moves)
}

/// The defender's move that puts mate furthest off, or out of reach.
fn most_stubborn(after: &Stage) -> Option<Stage> {
    let resistance = |next: &Stage| quickest(next).map_or(usize::MAX, |(_, moves)| moves);
    after.successors().map(|(_, next)| next).max_by_key(resistance)
}

impl MoveGoal for LoneKing {
    fn ask(&self, at: &Progress) -> Explanation {
        at.stage.say("exercise-ask-lone-king")
    }

    fn judge(&self, at: &Progress, _: UciMove, after: Stage) -> Judgement {
        if let Some(ending) = after.ending() {
            let verdict =
                if after.is_checkmate() { StepVerdict::Solved } else { StepVerdict::Wrong };
            return verdict.with([after], ending);
        }
        if let Some(capture) = shown_capture(&after, |_| true) {
            return capture;
        }
        let answered = most_stubborn(&after).expect("it is neither mate nor stalemate");
        if quickest(&answered).is_none() {
            return StepVerdict::Wrong.with([after, answered], at.stage.say("exercise-no-keeping"));
        }
        let goal = led_by(Phrase::new("exercise-your-turn"), self.ask(at));
        StepVerdict::Onward.with([after, answered], goal)
    }

    fn best_move(&self, at: &Progress) -> Option<UciMove> {
        quickest(&at.stage).map(|(mv, _)| mv)
    }
}
