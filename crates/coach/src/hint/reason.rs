//! Why the advised move is good. Each sentence is checked on the board, or none is given.

use anneau_rules::{Move, Piece, Position, Role, Square};
use anneau_words::{Explanation, Phrase, Tone};

use super::purpose::{Purpose, mating_move, offered, worst_threat};
use crate::cause::SHORT_MATE;
use crate::explain;
use crate::motif::{Motif, in_danger, tactic};

pub(super) fn reason(position: &Position, line: &[Move], mate: Option<i32>) -> Option<Explanation> {
    let mv = line[0];
    let said = |id: &str| Some(Explanation::new(Phrase::new(id)));
    if position.play(mv).is_checkmate() {
        return said("hint-why-mate");
    }
    if mate.is_some_and(|moves| moves <= SHORT_MATE) {
        return said("hint-why-mating");
    }
    match tactic(position, line) {
        Some(mut found) if found.ply == 0 => {
            // It is the new piece that attacks, not the pawn.
            if matches!(found.motif, Motif::Fork { .. } | Motif::Pin { .. } | Motif::Skewer { .. })
            {
                found.mover.role = mv.promotion().unwrap_or(found.mover.role);
            }
            Some(explain::tactic(&found, Tone::Good))
        }
        Some(found) => {
            Some(Explanation::new(Phrase::new("hint-why-later").text("motif", found.motif.code())))
        }
        None => {
            let purpose = Purpose::of(position, mv);
            let aim =
                mate_threat(position, mv, purpose).or_else(|| plain_reason(position, mv, purpose));
            let phrases = aim.into_iter().chain(sacrifice(position, mv, purpose)).collect();
            Some(Explanation { phrases, ..Explanation::default() })
        }
    }
}

/// Safety comes first: a move that saves something is explained by that.
fn mate_threat(position: &Position, mv: Move, purpose: Purpose) -> Option<Phrase> {
    let saves = matches!(purpose, Purpose::StopMate | Purpose::Rescue);
    if saves || position.is_check() {
        return None;
    }
    let mate = mating_move(&position.play(mv).play_null()?)?;
    Some(Phrase::new("hint-why-mate-threat").square("square", mate.to()))
}

/// A child who sees the piece fall would think that the coach had missed it.
fn sacrifice(position: &Position, mv: Move, purpose: Purpose) -> Option<Phrase> {
    let (threat, after) = (offered(position, mv)?, position.play(mv));
    let was_in_danger =
        in_danger(position.board(), position.turn()).iter().any(|t| t.to == threat.to);
    if was_in_danger && threat.gain < 2 {
        return None;
    }
    let is_lesser_loss = was_in_danger && purpose == Purpose::Rescue;
    let id = if is_lesser_loss { "hint-why-lesser-loss" } else { "hint-why-sacrifice" };
    let sentence = Phrase::new(id).square("square", threat.to);
    let [taker, victim] = [threat.from, threat.to].map(|square| after.board().piece_at(square));
    Some(sentence.piece("taker", taker?).piece("victim", victim?))
}

fn plain_reason(position: &Position, mv: Move, purpose: Purpose) -> Option<Phrase> {
    let (piece, after) = (position.mover(mv), position.play(mv));
    let phrase = |id: &str| Phrase::new(id).piece("piece", piece);
    let ours = |role| Piece::new(piece.side, role);
    let theirs = |role| Piece::new(!piece.side, role);
    let capture =
        position.captured(mv).map(|role| phrase("hint-why-capture").piece("victim", theirs(role)));
    match purpose {
        _ if mv.is_en_passant() => Some(
            phrase("hint-why-en-passant")
                .piece("victim", theirs(Role::Pawn))
                .square("square", Square::new(mv.to().file(), mv.from().rank())),
        ),
        _ if position.is_check() => Some(phrase("hint-why-check").piece("king", ours(Role::King))),
        Purpose::StopMate => Some(phrase("hint-why-stop-mate")),
        Purpose::Rescue => {
            saved(position, mv).map(|s| phrase("hint-why-rescue").piece("saved", s)).or(capture)
        }
        Purpose::Castle => Some(phrase("hint-why-castle").piece("rook", ours(Role::Rook))),
        Purpose::Centre => Some(phrase("hint-why-centre")),
        Purpose::Check => Some(phrase("hint-why-give-check")),
        Purpose::Promote | Purpose::Trade => capture,
        Purpose::Develop | Purpose::Advance | Purpose::Improve => {
            let threats = in_danger(after.board(), !piece.side);
            let victim = threats.iter().find(|threat| threat.from == mv.to());
            if let Some(victim) = victim.and_then(|threat| after.board().piece_at(threat.to)) {
                return Some(phrase("hint-why-threat").piece("victim", victim));
            }
            let before = position.board().attacks_from(mv.from()).count();
            let count = after.board().attacks_from(mv.to()).count();
            let sees_more = piece.role != Role::Pawn && count > before;
            sees_more
                .then(|| phrase("hint-why-reach").number("count", count).number("before", before))
                .or_else(|| help_to_a_friend(position, mv))
        }
    }
}

/// The move protects an attacked friend, or opens a friend's way.
fn help_to_a_friend(position: &Position, mv: Move) -> Option<Phrase> {
    let (side, after) = (position.turn(), position.play(mv));
    let (old, new) = (position.board(), after.board());
    let friends = || new.side(side).into_iter().filter(|&square| square != mv.to());
    let about = |id: &str, square: Square| {
        let phrase = Phrase::new(id).piece("piece", position.mover(mv)).square("square", square);
        Some(phrase.piece("friend", new.piece_at(square)?))
    };
    let is_now_protected = |&square: &Square| {
        new.attacks_from(mv.to()).contains(square)
            && !old.attacks_from(mv.from()).contains(square)
            && new.attackers(square, !side).any()
    };
    if let Some(square) = friends().find(is_now_protected) {
        return about("hint-why-protects", square);
    }
    let gain = |&square: &Square| {
        new.attacks_from(square).count().saturating_sub(old.attacks_from(square).count())
    };
    about("hint-why-opens", friends().max_by_key(gain).filter(|square| gain(square) >= 2)?)
}

/// The piece that was most in danger, if it no longer is.
fn saved(position: &Position, mv: Move) -> Option<Piece> {
    let (side, (worst, stands)) = (position.turn(), worst_threat(position, mv)?);
    let is_safe = in_danger(position.play(mv).board(), side).iter().all(|t| t.to != stands);
    position.board().piece_at(worst.to).filter(|_| is_safe)
}
