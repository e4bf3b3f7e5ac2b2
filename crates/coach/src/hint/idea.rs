//! The first hint: what to look for.

use anneau_rules::{Move, Piece, Position, Role};
use anneau_words::{Phrase, explain};

use super::purpose::Purpose;
use crate::cause::SHORT_MATE;
use crate::motif::{Motif, in_danger, tactic};
use crate::victims::{costs_more, strongest_captures};

pub(super) fn idea(position: &Position, line: &[Move], mate: Option<i32>) -> Vec<Phrase> {
    if let Some(moves @ ..=SHORT_MATE) = mate {
        return vec![Phrase::new("hint-mate").number("count", moves)];
    }
    let phrase = |id: &str| Phrase::new(id).piece("king", Piece::new(position.turn(), Role::King));
    let check = position.is_check().then(|| phrase("hint-check"));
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
            _ => "hint-prepare",
        },
        _ if position.is_check() => {
            let ways = explain::ways_out(&position.setup()).and_then(|mut it| it.phrases.pop());
            return check.into_iter().chain(ways).collect();
        }
        Some(_) => "hint-prepare",
        None => Purpose::of(position, line[0]).idea(),
    };
    let threats = in_danger(position.board(), position.turn()).len();
    check.into_iter().chain([phrase(id).number("count", threats)]).collect()
}

fn victim_advice(position: &Position, capture: Move) -> Option<&'static str> {
    let strongest = strongest_captures(position);
    if strongest.contains(&capture) {
        return Some("hint-strongest");
    }
    let is_bait = !strongest.is_empty() && strongest.iter().all(|&mv| costs_more(position, mv));
    is_bait.then_some("hint-not-strongest")
}
