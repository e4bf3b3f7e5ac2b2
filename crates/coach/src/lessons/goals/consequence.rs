//! What would happen after a move: the answers that a wrong try is shown with.

use anneau_rules::{Side, UciMove};
use anneau_words::{Explanation, Phrase, Tone};

use crate::lessons::judgement::{Judgement, StepVerdict};
use crate::lessons::stage::Stage;
use crate::motif::{in_danger, material};

/// The lead of the army that has just moved, once it has lost whatever it left in danger.
pub(super) fn settled_lead(after: &Stage) -> i32 {
    let side = !after.turn();
    material(after.board(), side) - worst_loss(after, side)
}

fn worst_loss(stage: &Stage, side: Side) -> i32 {
    in_danger(stage.board(), side).first().map_or(0, |threat| threat.gain)
}

/// How the move from `before` to `after` goes wrong by itself: it throws the game away, allows
/// mate, or costs more than it takes.
pub(super) fn punishment(before: &Stage, after: &Stage) -> Option<Judgement> {
    if after.is_checkmate() {
        return None;
    }
    if let Some(draw) = after.ending() {
        return Some(StepVerdict::Wrong.with([*after], draw));
    }
    if let Some((mv, mated)) = after.successors().find(|(_, next)| next.is_checkmate()) {
        let phrase = Phrase::new("exercise-no-mated").piece("attacker", after.piece(mv.from));
        let explanation = Explanation::new(phrase).arrow(mv.from, mv.to, Tone::Danger);
        return Some(StepVerdict::Wrong.with([*after, mated], explanation));
    }
    if settled_lead(after) >= material(before.board(), before.turn()) {
        return None;
    }
    let threat = *in_danger(after.board(), before.turn()).first()?;
    shown_capture(after, |mv| (mv.from, mv.to) == (threat.from, threat.to))
}

/// Acts out the first of the defender's captures that `wanted` picks.
pub(super) fn shown_capture(after: &Stage, wanted: impl Fn(UciMove) -> bool) -> Option<Judgement> {
    let (mv, taken) = after
        .successors()
        .find(|&(mv, _)| after.board().occupied().contains(mv.to) && wanted(mv))?;
    let phrase = Phrase::new("exercise-no-taken")
        .piece("attacker", after.piece(mv.from))
        .piece("victim", after.piece(mv.to));
    let explanation = Explanation::new(phrase).arrow(mv.from, mv.to, Tone::Danger);
    Some(StepVerdict::Wrong.with([*after, taken], explanation))
}

/// The player's lead after the defender's move and their own best capture.
pub(super) fn lead_with_prize(answered: &Stage) -> i32 {
    let side = answered.turn();
    material(answered.board(), side) + worst_loss(answered, !side)
}

/// The defender's move that leaves the player least. Of equals, one that captures nothing.
pub(super) fn best_defence(after: &Stage) -> Option<Stage> {
    let cost = |next: &Stage| (lead_with_prize(next), -material(next.board(), next.turn()));
    after.successors().map(|(_, next)| next).min_by_key(cost)
}

/// A harmless move that misses the point of the exercise.
pub(super) fn aside(after: Stage) -> Judgement {
    StepVerdict::Aside.with([after], Explanation::new(Phrase::new("exercise-aside")))
}
