//! Motifs that first deal with a defender: taking it, driving it off, or luring it.

use anneau_rules::{Role, Square, attacks};

use super::exchange::{capture_gain, worth_at};
use super::kind::{Found, Motif, Placed};
use super::play::Play;

/// The piece taken two plies on, if the one on `guard` was what made it safe.
fn protected_by(play: &Play, ply: usize, guard: Square) -> Option<Placed> {
    let (next, before) = (play.capture(ply + 2)?, play.board(ply));
    let victim = play.placed(ply, next.to())?;
    let won_at_once = || {
        let could_take = next.from() != play.moves[ply].to()
            && before.attacks_from(next.from()).contains(next.to());
        could_take && capture_gain(before, next.from(), next.to()) > Some(0)
    };
    let holds = victim.piece.side != play.side()
        && ![play.moves[ply].to(), play.moves[ply + 1].to()].contains(&next.to())
        && before.attacks_from(guard).contains(next.to())
        && capture_gain(play.board(ply + 2), next.from(), next.to()) > Some(0)
        && !won_at_once();
    holds.then_some(victim)
}

pub(super) fn guard_taken(play: &Play, ply: usize) -> Found {
    let guard = play.placed(ply, play.capture(ply)?.to())?;
    let victim = protected_by(play, ply, guard.square)?;
    let by_another = play.moves[ply + 2].from() != guard.square;
    by_another.then_some((Motif::GuardTaken { guard, victim }, ply + 2))
}

pub(super) fn guard_drawn_away(play: &Play, ply: usize) -> Found {
    let (mv, reply) = (play.moves[ply], *play.moves.get(ply + 1)?);
    let guard = play.placed(ply, reply.from())?;
    let victim = protected_by(play, ply, guard.square)?;
    if play.board(ply + 2).attacks_from(reply.to()).contains(victim.square) {
        return None;
    }
    let is_attacked = play.board(ply + 1).attacks_from(mv.to()).contains(guard.square);
    let is_skewer = attacks::between(mv.to(), victim.square).contains(guard.square)
        && play.moves[ply + 2].from() == mv.to();
    match reply.to() == mv.to() {
        true => Some((Motif::Overload { guard, victim }, ply + 2)),
        false if is_attacked && !is_skewer => Some((Motif::GuardChased { guard, victim }, ply + 2)),
        false => None,
    }
}

/// A king is drawn into a check, or a queen or rook into an attack that wins her.
pub(super) fn lure(play: &Play, ply: usize) -> Found {
    let (at, reply) = (play.moves[ply].to(), play.capture(ply + 1)?);
    let (lured, next) = (play.placed(ply, reply.from())?, *play.moves.get(ply + 2)?);
    let is_gift = worth_at(play.board(ply + 1), at) >= worth_at(play.board(ply), at);
    let is_attacked = next.to() != at && play.board(ply + 3).attacks_from(next.to()).contains(at);
    if reply.to() != at || !is_gift || !is_attacked {
        return None;
    }
    let pays_at = match lured.piece.role {
        Role::King => (ply + 4).min(play.moves.len() - 1),
        Role::Queen | Role::Rook => play.falls_at(ply + 2, at).filter(|&falls| falls == ply + 4)?,
        _ => return None,
    };
    Some((Motif::Lure { lured }, pays_at))
}
