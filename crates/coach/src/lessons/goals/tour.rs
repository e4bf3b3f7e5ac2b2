//! Goals for a player who moves alone. The other army only moves to take what is left in reach.

use std::collections::{HashSet, VecDeque};

use anneau_rules::{Bitboard, Role, Side, Square, UciMove};
use anneau_words::{Explanation, Phrase, Tone};
use serde::Deserialize;

use super::consequence::shown_capture;
use super::task::{MoveGoal, Progress, led_by};
use crate::lessons::judgement::{Judgement, StepVerdict};
use crate::lessons::stage::Stage;
use crate::lessons::written::Written;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Tour {
    Stars(Vec<Written<Square>>),
    CaptureAll,
}

impl Tour {
    fn name(&self) -> &'static str {
        match self {
            Tour::Stars(_) => "stars",
            Tour::CaptureAll => "capture-all",
        }
    }

    fn left(&self, stage: &Stage, side: Side) -> Bitboard {
        match self {
            Tour::Stars(_) => stage.stars,
            Tour::CaptureAll => stage.board().side(!side),
        }
    }

    fn goal(&self, at: &Progress, stage: &Stage) -> Explanation {
        let ours = stage.board().side(at.side());
        let movers = at.only.map_or(ours, |role| ours & stage.board().role(role));
        let phrase = Phrase::new(format!("exercise-ask-{}", self.name()))
            .number("count", self.left(stage, at.side()).count())
            .piece("piece", stage.piece(movers.first().expect("the player has a piece")));
        Explanation::new(phrase)
    }

    /// The first move of a shortest way from `start` to the goal, by breadth-first search.
    fn way_on(&self, at: &Progress, start: Stage) -> Option<UciMove> {
        let side = at.side();
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(start, None)]);
        while let Some((stage, first)) = queue.pop_front() {
            for (mv, after) in stage.successors().filter(|&(mv, _)| at.may_move(&stage, mv)) {
                let board = after.board();
                if (board.side(side) & board.attacked_by(!side)).any() {
                    continue;
                }
                let first = first.or(Some(mv));
                if self.left(&after, side).is_empty() {
                    return first;
                }
                if seen.insert((*board, after.stars)) {
                    queue.push_back((after.passed(), first));
                }
            }
        }
        None
    }
}

impl MoveGoal for Tour {
    fn ask(&self, at: &Progress) -> Explanation {
        self.goal(at, &at.stage)
    }

    fn judge(&self, at: &Progress, mv: UciMove, after: Stage) -> Judgement {
        if let Some(caught) = shown_capture(&after, |_| true) {
            return caught;
        }
        let (next, left) = (after.passed(), self.left(&after, at.side()));
        if left.is_empty() {
            return StepVerdict::Solved
                .with([next], next.say(&format!("exercise-yes-{}", self.name())));
        }
        // Any other move can be undone by moving back.
        let is_pawn = at.stage.piece(mv.from).role == Role::Pawn;
        let is_capture = at.stage.board().occupied().contains(mv.to);
        if (is_pawn || is_capture) && self.way_on(at, next).is_none() {
            let stuck = Phrase::new("exercise-no-way").piece("piece", next.piece(mv.to));
            let mut reason = Explanation::new(stuck).marks(left, Tone::Danger);
            if is_pawn && mv.promotion.is_none() {
                reason = reason.then(Phrase::new("exercise-no-way-back"));
            }
            return StepVerdict::Wrong.with([next], reason);
        }
        StepVerdict::Onward
            .with([next], led_by(Phrase::new("exercise-go-on"), self.goal(at, &next)))
    }

    fn best_move(&self, at: &Progress) -> Option<UciMove> {
        self.way_on(at, at.stage)
    }
}
