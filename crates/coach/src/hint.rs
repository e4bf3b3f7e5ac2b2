//! Hints in three steps: the idea, the piece, the move.

use anneau_rules::{History, Move, Piece, Position, Role};
use anneau_words::{Explanation, Phrase, Tone};

use crate::cause::SHORT_MATE;
use crate::judgement::{Outlook, searcher};
use crate::motif::{Motif, in_danger, tactic};
use crate::victims::{costs_more, strongest_captures};

const NODES: u64 = 150_000;

/// The three hints for the army to move; `None` when it has no move.
pub fn hints(history: &History) -> Option<[Explanation; 3]> {
    let outlook = Outlook::search(&mut searcher(), history, NODES);
    hints_toward(history.position(), &outlook.line, outlook.mate())
}

/// The hints that lead to the first move of a line, which may force a mate.
pub(crate) fn hints_toward(
    position: &Position,
    line: &[Move],
    mate: Option<i32>,
) -> Option<[Explanation; 3]> {
    let mv = *line.first()?;
    let (piece, from, to) = (position.mover(mv), mv.from(), mv.to());
    let which = Phrase::new("hint-piece").piece("piece", piece).square("square", from);
    let how = match mv.promotion() {
        Some(role) => {
            Phrase::new("hint-move-promotion").piece("promoted", Piece::new(piece.side, role))
        }
        None => Phrase::new("hint-move"),
    };
    let how = how.piece("piece", piece).square("from", from).square("to", to);
    Some([
        Explanation::new(idea(position, line, mate)),
        Explanation::new(which).mark(from, Tone::Hint),
        Explanation::new(how).arrow(from, to, Tone::Hint),
    ])
}

fn idea(position: &Position, line: &[Move], mate: Option<i32>) -> Phrase {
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
        None => plain_idea(position, line[0]),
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

fn plain_idea(position: &Position, mv: Move) -> &'static str {
    let (side, role, after) = (position.turn(), position.mover(mv).role, position.play(mv));
    let worst_loss =
        |position: &Position| in_danger(position.board(), side).first().map_or(0, |t| t.gain);
    let is_central = (3..=4).contains(&mv.to().file()) && (3..=4).contains(&mv.to().rank());
    let is_early = position.fullmove_number() <= 12 && position.board().occupied().count() > 24;
    let at_home = mv.from().relative(side).rank() == 0;
    match role {
        _ if position.play_null().is_some_and(|idle| can_mate(&idle)) && !can_mate(&after) => {
            "hint-stop-mate"
        }
        _ if worst_loss(&after) < worst_loss(position) => "hint-rescue",
        _ if mv.promotion().is_some() => "hint-promote",
        _ if mv.castling().is_some() => "hint-castle",
        _ if position.is_capture(mv) => "hint-trade",
        _ if after.is_check() => "hint-give-check",
        Role::Knight | Role::Bishop if at_home && is_early => "hint-develop",
        Role::Pawn if is_central && is_early => "hint-centre",
        Role::Pawn => "hint-pawn",
        _ => "hint-improve",
    }
}

fn can_mate(position: &Position) -> bool {
    position.legal_moves().iter().any(|&mv| position.play(mv).is_checkmate())
}
