//! What would happen after a move: the answers that a wrong try is shown with.

use anneau_rules::{Move, Side, UciMove};
use anneau_words::{Explanation, Phrase, Tone};

use super::proof::{Objective, main_line};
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

/// A board, then the boards after each of some legal moves.
pub(super) fn acted(first: Stage, moves: &[Move]) -> Vec<Stage> {
    let play = |stage: &mut Stage, mv: &Move| {
        *stage = stage.play(mv.uci()).ok()?;
        Some(*stage)
    };
    [first].into_iter().chain(moves.iter().scan(first, play)).collect()
}

/// Acts out how the enemy mates, or else reaches `aim`, within `moves` of its own.
pub(super) fn shown_loss(after: Stage, aim: Objective, moves: usize) -> Option<Judgement> {
    let position = after.game();
    let (_, needed) = aim.quickest(&position, moves)?;
    let mate = main_line(Objective::Mate, &position, needed.max(2));
    let line = mate.or_else(|| main_line(aim, &position, needed))?;
    let stages = acted(after, &line);
    let (last, before) = (line[line.len() - 1], &stages[line.len() - 1]);
    let (name, victim) = match before.board().piece_at(last.capture_square()) {
        _ if stages[line.len()].is_checkmate() => ("mated", None),
        Some(victim) => ("taken", Some(victim)),
        None if last.promotion().is_some() => ("promoted", None),
        None => ("recovered", None),
    };
    let phrase =
        Phrase::new(format!("exercise-no-{name}")).piece("attacker", before.piece(last.from()));
    let phrase = victim.into_iter().fold(phrase, |phrase, victim| phrase.piece("victim", victim));
    let explanation = Explanation::new(phrase).arrow(last.from(), last.to(), Tone::Danger);
    Some(StepVerdict::Wrong.with(stages, explanation))
}

/// The player's lead after the defender's move and their own best capture.
fn lead_with_prize(answered: &Stage) -> i32 {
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
    let explanation = Explanation::new(Phrase::new("exercise-aside"));
    Judgement { misses_the_point: true, ..StepVerdict::Aside.with([after], explanation) }
}
