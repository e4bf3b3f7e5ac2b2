//! The sentence and the arrows of each motif.

use anneau_rules::Piece;
use anneau_words::{Explanation, Phrase, Tone};

use crate::motif::{Motif, Placed, Tactic};

/// What the tactic's move achieves, to follow the sentence that tells the move. A plain capture's
/// sentence tells the move itself.
pub(super) fn idea(tactic: &Tactic, tone: Tone) -> Explanation {
    let to = tactic.mv.to();
    // It is the new piece that attacks, not the pawn.
    let lander = Piece::new(tactic.mover.side, tactic.mv.promotion().unwrap_or(tactic.mover.role));
    let phrase = |id: &str| Phrase::new(id).piece("piece", lander);
    let about = |id: &str, victim: Placed| {
        phrase(id).piece("victim", victim.piece).square("square", victim.square)
    };
    let marked = |sentence, victim: Placed| Explanation::new(sentence).mark(victim.square, tone);
    let capture = |id, victim| marked(about(id, victim).piece("piece", tactic.mover), victim);
    let guarded = |id, guard: Placed, victim: Placed| {
        marked(about(id, victim).piece("guard", guard.piece).square("at", to), victim)
    };
    let pin = |id, by: Placed, pinned: Placed, behind: Placed| {
        let sentence = about(id, pinned).piece("by", by.piece).piece("behind", behind.piece);
        marked(sentence, pinned).arrow(by.square, behind.square, tone)
    };
    let uncovered = |id, by: Placed, target: Placed| {
        let sentence = about(id, target).piece("by", by.piece).square("at", by.square);
        Explanation::new(sentence).arrow(by.square, target.square, tone)
    };
    match tactic.motif {
        Motif::Hanging { victim } => capture("coach-hanging", victim),
        Motif::Outvalued { victim } => capture("coach-outvalued", victim),
        Motif::Outnumbered { victim } => capture("coach-outnumbered", victim),
        Motif::Fork { victims: [first, second] } => {
            let id = if first.piece == second.piece { "coach-fork-twins" } else { "coach-fork" };
            let sentence = about(id, second).piece("first", first.piece).square("at", first.square);
            Explanation::new(sentence).arrow(to, first.square, tone).arrow(to, second.square, tone)
        }
        Motif::Pin { by, pinned, behind } => pin("coach-pin", by, pinned, behind),
        Motif::PinnedGuard { by, pinned, behind } => pin("coach-pin-guard", by, pinned, behind),
        Motif::Skewer { front, behind } => marked(
            about("coach-skewer", behind).piece("front", front.piece),
            front,
        )
        .arrow(to, behind.square, tone),
        Motif::Discovered { by, target } => uncovered("coach-discovered", by, target),
        Motif::DoubleCheck { by, king } => {
            uncovered("coach-double-check", by, king).arrow(to, king.square, tone)
        }
        Motif::GuardTaken { guard, victim } => guarded("coach-guard-taken", guard, victim),
        Motif::GuardChased { guard, victim } => guarded("coach-guard-chased", guard, victim),
        Motif::Overload { guard, victim } => guarded("coach-overload", guard, victim),
        Motif::Lure { lured } => marked(about("coach-lure", lured).square("at", to), lured),
        Motif::Trapped { victim } => marked(about("coach-trapped", victim), victim),
        Motif::InBetween { victim } => marked(about("coach-in-between", victim), victim),
        Motif::XRay { by, through } => {
            let sentence = about("coach-x-ray", through).piece("by", by.piece).square("at", to);
            Explanation::new(sentence).arrow(by.square, to, tone)
        }
        Motif::Promotion => Explanation::default(),
    }
}
