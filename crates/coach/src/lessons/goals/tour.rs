//! Goals for a player who moves alone. The other army only moves to take what is left in reach.

use std::collections::{HashSet, VecDeque};

use anneau_rules::{Bitboard, Role, Side, Square, UciMove};
use anneau_words::{Explanation, Phrase, Tone};
use serde::Deserialize;

use super::consequence::shown_capture;
use super::{MoveGoal, led_by};
use crate::lessons::attempt::{Attempt, Judgement, Verdict};
use crate::lessons::scene::Scene;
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

    fn left(&self, scene: &Scene, side: Side) -> Bitboard {
        match self {
            Tour::Stars(_) => scene.stars,
            Tour::CaptureAll => scene.board().side(!side),
        }
    }

    fn goal(&self, at: &Attempt, scene: &Scene) -> Explanation {
        let ours = scene.board().side(at.side());
        let movers = at.exercise.only.map_or(ours, |role| ours & scene.board().role(role.0));
        let phrase = Phrase::new(format!("exercise-ask-{}", self.name()))
            .number("count", self.left(scene, at.side()).count())
            .piece("piece", scene.piece(movers.first().expect("the player has a piece")));
        Explanation::new(phrase)
    }

    /// The first move of a shortest way from `start` to the goal, by breadth-first search.
    fn way_on(&self, at: &Attempt, start: Scene) -> Option<UciMove> {
        let side = at.side();
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(start, None)]);
        while let Some((scene, first)) = queue.pop_front() {
            for (mv, after) in scene.successors().filter(|&(mv, _)| at.may_move(&scene, mv)) {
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
    fn ask(&self, at: &Attempt) -> Explanation {
        self.goal(at, &at.scene)
    }

    fn judge(&self, at: &Attempt, mv: UciMove, after: Scene) -> Judgement {
        if let Some(caught) = shown_capture(&after, |_| true) {
            return caught;
        }
        let (next, left) = (after.passed(), self.left(&after, at.side()));
        if left.is_empty() {
            return Verdict::Solved
                .with([next], next.say(&format!("exercise-yes-{}", self.name())));
        }
        // Any other move can be undone by moving back.
        let is_pawn = at.scene.piece(mv.from).role == Role::Pawn;
        let is_capture = at.scene.board().occupied().contains(mv.to);
        if (is_pawn || is_capture) && self.way_on(at, next).is_none() {
            let stuck = Phrase::new("exercise-no-way").piece("piece", next.piece(mv.to));
            let mut reason = Explanation::new(stuck).marks(left, Tone::Danger);
            if is_pawn && mv.promotion.is_none() {
                reason = reason.then(Phrase::new("exercise-no-way-back"));
            }
            return Verdict::Wrong.with([next], reason);
        }
        Verdict::Onward.with([next], led_by(Phrase::new("exercise-go-on"), self.goal(at, &next)))
    }

    fn best_move(&self, at: &Attempt) -> Option<UciMove> {
        self.way_on(at, at.scene)
    }
}
