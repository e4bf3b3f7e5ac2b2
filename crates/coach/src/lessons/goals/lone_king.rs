//! Mating a lone king, who holds out for as long as he can.

use anneau_rules::UciMove;
use anneau_words::{Explanation, Phrase};
use serde::Deserialize;

use super::consequence::shown_capture;
use super::mate_table::moves_to_mate;
use super::{MoveGoal, led_by};
use crate::lessons::attempt::{Attempt, Judgement, Verdict};
use crate::lessons::scene::Scene;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum LoneKing {
    LoneKing,
}

/// The attacker's quickest move, and how many more it needs after that one.
fn quickest(scene: &Scene) -> Option<(UciMove, usize)> {
    (scene.successors())
        .filter_map(|(mv, after)| Some((mv, moves_to_mate(after.board(), after.turn())?)))
        .min_by_key(|&(_, moves)| moves)
}

/// The defender's move that puts mate furthest off, or out of reach.
fn most_stubborn(after: &Scene) -> Option<Scene> {
    let resistance = |next: &Scene| quickest(next).map_or(usize::MAX, |(_, moves)| moves);
    after.successors().map(|(_, next)| next).max_by_key(resistance)
}

impl MoveGoal for LoneKing {
    fn ask(&self, at: &Attempt) -> Explanation {
        at.scene.say("exercise-ask-lone-king")
    }

    fn judge(&self, at: &Attempt, _: UciMove, after: Scene) -> Judgement {
        if let Some(ending) = after.ending() {
            let verdict = if after.is_checkmate() { Verdict::Solved } else { Verdict::Wrong };
            return verdict.with([after], ending);
        }
        if let Some(capture) = shown_capture(&after, |_| true) {
            return capture;
        }
        let answered = most_stubborn(&after).expect("it is neither mate nor stalemate");
        if quickest(&answered).is_none() {
            return Verdict::Wrong.with([after, answered], at.scene.say("exercise-no-keeping"));
        }
        let goal = led_by(Phrase::new("exercise-your-turn"), self.ask(at));
        Verdict::Onward.with([after, answered], goal)
    }

    fn best_move(&self, at: &Attempt) -> Option<UciMove> {
        quickest(&at.scene).map(|(mv, _)| mv)
    }
}
