//! Motifs that go straight for a piece: the capture, the fork, the trap.

use anneau_rules::{Move, Position, Role, Square};

use super::exchange::{capture_gain, cheapest_capture, in_danger, worth, worth_at};
use super::kind::{Found, Motif};
use super::play::Play;
use super::shape;

pub(super) fn plain_capture(play: &Play, ply: usize) -> Found {
    let (mv, before) = (play.capture(ply)?, play.board(ply));
    let victim = play.placed(ply, mv.to())?;
    if capture_gain(before, mv.from(), mv.to())? <= 0 {
        return None;
    }
    let motif = if play.board(ply + 1).attackers(mv.to(), victim.piece.side).is_empty() {
        Motif::Hanging { victim }
    } else if worth_at(before, mv.from()) < worth(victim.piece.role) {
        Motif::Outvalued { victim }
    } else {
        Motif::Outnumbered { victim }
    };
    Some((motif, ply))
}

/// The forking piece takes one of its victims, or draws it to be taken.
pub(super) fn fork(play: &Play, ply: usize) -> Found {
    let at = play.moves[ply].to();
    fork_paid(play, ply, |falls| {
        falls <= ply + 4 && (play.moves[falls].from() == at || play.moves[falls - 1].to() == at)
    })
}

/// A fork of which a victim falls at a ply that `counts`.
pub(super) fn fork_paid(play: &Play, ply: usize, counts: impl Fn(usize) -> bool) -> Found {
    let (at, board) = (play.moves[ply].to(), play.board(ply + 1));
    let victims = shape::fork(board, at);
    let collects = |&square: &Square| play.falls_at(ply + 1, square).is_some_and(&counts);
    let taken = victims.into_iter().find(collects)?;
    let other = (victims & !taken.bit()).into_iter().max_by_key(|&s| worth_at(board, s))?;
    let mut victims = [play.placed(ply + 1, other)?, play.placed(ply + 1, taken)?];
    victims.sort_by_key(|victim| -worth(victim.piece.role));
    Some((Motif::Fork { victims }, play.falls_at(ply + 1, taken)?))
}

/// After the move a piece is attacked, is lost wherever it goes, and falls.
pub(super) fn trapped(play: &Play, ply: usize) -> Found {
    let position = &play.positions[ply + 1];
    if position.is_check() {
        return None;
    }
    in_danger(position.board(), position.turn()).into_iter().find_map(|threat| {
        let victim = play.placed(ply + 1, threat.to)?;
        let falls = play.falls_at(ply + 1, threat.to).filter(|&falls| falls <= ply + 4)?;
        let is_trapped = victim.piece.role != Role::Pawn
            && !position.pinned().contains(threat.to)
            && !position
                .legal_moves()
                .iter()
                .any(|&mv| mv.from() == threat.to && escapes(position, mv));
        is_trapped.then_some((Motif::Trapped { victim }, falls))
    })
}

/// Whether the piece is safe after the move, or has sold itself at a fair price.
fn escapes(position: &Position, mv: Move) -> bool {
    let lost = cheapest_capture(position.play(mv).board(), mv.to()).map_or(0, |it| it.gain);
    lost <= position.captured(mv).map_or(0, worth)
}

/// The other army has just taken on `square`, and is taken back only after a forcing move.
pub(super) fn in_between(play: &Play, ply: usize, square: Square) -> Found {
    let (mv, later) = (play.moves[ply], play.capture(ply + 2)?);
    let holds = later.to() == square
        && mv.to() != square
        && later.from() != mv.to()
        && play.is_forcing(ply)
        && play.moves[ply + 1].from() != square
        && play.positions[ply].is_legal(later);
    holds.then_some((Motif::InBetween { victim: play.placed(ply, square)? }, ply + 2))
}

pub(super) fn promotion(play: &Play, ply: usize) -> Found {
    play.moves[ply].promotion().map(|_| (Motif::Promotion, ply))
}
