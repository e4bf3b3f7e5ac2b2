//! Help before a move: the pieces in danger, and "are you sure?".

use anneau_rules::{History, Move, Position};
use anneau_words::{Explanation, Phrase, Tone};

use crate::cause::Cause;
use crate::explain;
use crate::hint::can_mate;
use crate::judgement::{Judgement, searcher};
use crate::motif::in_danger;

/// For each of two searches. The player is waiting with a piece in hand.
const NODES: u64 = 20_000;

/// The pieces of the army to move that the other army threatens to win.
pub fn danger(position: &Position) -> Option<Explanation> {
    let threats = in_danger(position.board(), position.turn());
    let worst = threats.first()?.to;
    let sentence = Phrase::new("coach-danger")
        .number("count", threats.len())
        .piece("piece", position.board().piece_at(worst)?)
        .square("square", worst);
    let mut words = Explanation::new(sentence);
    // True as it is, the warning alone would send her away from a win.
    if can_mate(position) {
        words = words.then(Phrase::new("coach-danger-but-check"));
    }
    Some(threats.iter().fold(words, |explanation, threat| {
        explanation.arrow(threat.from, threat.to, Tone::Danger).mark(threat.to, Tone::Danger)
    }))
}

/// Why to think again before a legal move that gives away a piece, allows mate, stalemates a won
/// game or takes the lesser of two victims, drawn for the position after it. A sound sacrifice
/// passes, as does a loss that no move avoids.
pub fn warning(history: &History, mv: Move) -> Option<Explanation> {
    let judgement = Judgement::search(&mut searcher(), history, mv, NODES);
    let punishment = Cause::punishment(&judgement).filter(|cause| match cause {
        Cause::Allowed(tactic) => tactic.ply == 0 && tactic.gain >= 2,
        _ => true,
    });
    if punishment.is_some() {
        return Some(explain::fault(&judgement, punishment).explanation);
    }
    let victim = Cause::of(&judgement)?.stronger_victim(&judgement)?;
    let advice = Phrase::new("coach-stronger-victim").piece("victim", victim.piece);
    let advice = Explanation::new(advice.square("square", victim.square));
    Some(advice.mark(victim.square, Tone::Hint).rule("R9"))
}
