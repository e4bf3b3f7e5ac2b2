//! The first hint: what to look for.

use anneau_rules::{Move, Piece, Position, Role};
use anneau_words::Phrase;

use super::purpose::Purpose;
use crate::cause::SHORT_MATE;
use crate::motif::{Motif, tactic};
use crate::victims::{costs_more, strongest_captures};

pub(super) fn idea(position: &Position, line: &[Move], mate: Option<i32>) -> Phrase {
    if let Some(moves @ ..=SHORT_MATE) = mate {
        return Phrase::new("hint-mate").number("count", moves);
    }
    let id = match tactic(position, line) {
        Some(tactic) if tactic.ply == 0 => match tactic.motif {
            Motif::Hanging { .. } => victim_advice(position, tactic.mv).unwrap_or("hint-hanging"),
            Motif::Outvalued { .. } | Motif::Outnumbered { .. } => {
                victim_advice(position, tactic.mv).unwrap_or("hint-capture")
            }
            Motif::Fork { .. } => "hint-fork",
            Motif::Pin { .. } | Motif::PinnedGuard { .. } => "hint-pin",
            Motif::Skewer { .. } => "hint-skewer",
            Motif::Discovered { .. } => "hint-discovered",
        },
        _ if position.is_check() => "hint-check",
        Some(_) => "hint-prepare",
        None => Purpose::of(position, line[0]).idea(),
    };
    Phrase::new(id).piece("king", Piece::new(position.turn(), Role::King))
}

fn victim_advice(position: &Position, capture: Move) -> Option<&'static str> {
    let strongest = strongest_captures(position);
    if strongest.contains(&capture) {
        return Some("hint-strongest");
    }
    let is_bait = !strongest.is_empty() && strongest.iter().all(|&mv| costs_more(position, mv));
    is_bait.then_some("hint-not-strongest")
}
