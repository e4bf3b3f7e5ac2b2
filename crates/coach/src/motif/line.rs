//! Motifs along a rank, a file or a diagonal.

use anneau_rules::{Role, Square, attacks};

use super::exchange::{capture_gain, cheapest_capture, worth, worth_at};
use super::kind::{Found, Motif, Placed};
use super::play::Play;
use super::shape::{Lineup, lineups, prey};

pub(super) fn skewer(play: &Play, ply: usize) -> Found {
    let (by, board) = (play.moves[ply].to(), play.board(ply + 1));
    let taken = play.capture(ply + 2).filter(|mv| mv.from() == by)?.to();
    let lineup = Lineup { front: play.moves[ply + 1].from(), behind: taken };
    let holds = lineups(board, by).any(|found| found == lineup) && lineup.is_skewer(board, by);
    let (front, behind) = (Placed::on(board, lineup.front)?, Placed::on(board, taken)?);
    holds.then_some((Motif::Skewer { front, behind }, ply + 2))
}

/// The friend whose line the move opens, and each enemy piece that it now attacks.
fn uncovered<'a>(play: &'a Play, ply: usize) -> impl Iterator<Item = (Placed, Placed)> + 'a {
    let (mv, before, after) = (play.moves[ply], play.board(ply), play.board(ply + 1));
    let sliders = after.straight_sliders() | after.diagonal_sliders();
    let friends = sliders & after.side(play.side()) & before.side(play.side());
    friends.into_iter().filter_map(move |by| {
        let seen = after.attacks_from(by) & after.side(!play.side()) & !before.attacks_from(by);
        let target = seen.into_iter().find(|&at| attacks::between(by, at).contains(mv.from()))?;
        Some((Placed::on(after, by)?, Placed::on(after, target)?))
    })
}

/// The uncovered piece gives check, or one of the two attacks pays.
pub(super) fn discovered(play: &Play, ply: usize) -> Found {
    let (at, after) = (play.moves[ply].to(), play.board(ply + 1));
    if play.positions[ply + 1].checkers().several() {
        return None;
    }
    uncovered(play, ply).find_map(|(by, target)| {
        let pays = play.capture(ply + 2).is_some_and(|next| {
            let is_target = (next.from(), next.to()) == (by.square, target.square)
                && play.moves[ply + 1].to() != target.square;
            let is_other = next.from() == at
                && prey(after, at).contains(next.to())
                && prey(after, by.square).contains(target.square);
            is_target || is_other
        });
        let pays_at = if play.capture(ply + 2).is_some() { ply + 2 } else { ply };
        (pays || target.piece.role == Role::King)
            .then_some((Motif::Discovered { by, target }, pays_at))
    })
}

pub(super) fn double_check(play: &Play, ply: usize) -> Found {
    let (by, king) = uncovered(play, ply).find(|(_, it)| it.piece.role == Role::King)?;
    let pays_at = if play.capture(ply + 2).is_some() { ply + 2 } else { ply };
    let is_double = play.positions[ply + 1].checkers().several();
    is_double.then_some((Motif::DoubleCheck { by, king }, pays_at))
}

/// The piece on `front` with its pinner and what it shields, after the move at `ply`.
fn pin_on(play: &Play, ply: usize, front: Square) -> Option<[Placed; 3]> {
    let board = play.board(ply + 1);
    let pins = board.side(play.side()).into_iter().filter_map(|by| {
        let lineup = lineups(board, by).find(|l| l.front == front && l.is_pin(board, by))?;
        let [by, pinned, behind] = [by, front, lineup.behind].map(|at| Placed::on(board, at));
        Some([by?, pinned?, behind?])
    });
    pins.max_by_key(|[.., behind]| worth(behind.piece.role))
}

/// The move pins a piece or attacks a pinned one, which then falls.
pub(super) fn pin(play: &Play, ply: usize) -> Found {
    let (at, board) = (play.moves[ply].to(), play.board(ply + 1));
    let attacked = board.attacks_from(at) & board.side(!play.side());
    let bared = uncovered(play, ply).map(|(_, target)| target.square);
    attacked.into_iter().chain(bared).find_map(|front| {
        let [by, pinned, behind] = pin_on(play, ply, front)?;
        let is_absolute = behind.piece.role == Role::King;
        let falls = play.falls_at(ply + 1, front).filter(|&falls| falls <= ply + 4)?;
        let (fell_on, reply) = (play.moves[falls].to(), play.moves[ply + 1]);
        let can_trade_itself = board.attacks_from(front).contains(by.square)
            && worth(pinned.piece.role) <= worth(by.piece.role);
        let is_won = capture_gain(board, at, front) > Some(0)
            || cheapest_capture(board, front).is_some_and(|capture| capture.gain > 0)
            || capture_gain(play.board(falls), play.moves[falls].from(), fell_on) > Some(0);
        let holds = is_won
            && !can_trade_itself
            && pinned.piece.role != Role::Pawn
            && (is_absolute || !play.gives_check(ply))
            && (fell_on == front || fell_on == by.square)
            && (reply.to() != at || reply.from() == front);
        holds.then_some((Motif::Pin { by, pinned, behind }, falls))
    })
}

/// After the move, a piece in danger cannot run because of its king. For a rook or a queen that
/// is enough: the line may end before she falls, or the other army may give something else.
pub(super) fn threatening_pin(play: &Play, ply: usize) -> Found {
    let (position, board) = (&play.positions[ply + 1], play.board(ply + 1));
    position.pinned().into_iter().find_map(|front| {
        let [by, pinned, behind] = pin_on(play, ply, front)?;
        let gain = cheapest_capture(board, front)?.gain;
        let could_run = board.targets(front) & !attacks::line(by.square, behind.square);
        let takes_pinner = board.attacks_from(front).contains(by.square);
        let holds = gain > 0
            && could_run.any()
            && pinned.piece.role != Role::Pawn
            && (worth(pinned.piece.role) > 3 || play.falls_at(ply + 1, front).is_some())
            && (!takes_pinner || worth(pinned.piece.role) > worth(by.piece.role));
        holds.then_some((Motif::Pin { by, pinned, behind }, ply))
    })
}

/// Only a pin to the king keeps a piece from taking the one that moved, at a profit.
pub(super) fn pinned_guard(play: &Play, ply: usize) -> Found {
    let (at, board) = (play.moves[ply].to(), play.board(ply + 1));
    if cheapest_capture(board, at).is_some_and(|capture| capture.gain > 0) {
        return None;
    }
    let guards = board.attackers(at, !play.side()) & !board.role(Role::King);
    guards.into_iter().find_map(|guard| {
        let [by, pinned, behind] = pin_on(play, ply, guard)?;
        let would_gain = worth_at(board, guard) < worth_at(board, at)
            || board.attackers(at, play.side()).is_empty();
        let holds = by.square != at && behind.piece.role == Role::King && would_gain;
        let pays_at = if play.capture(ply).is_none() { ply + 2 } else { ply };
        let pays_at = pays_at.min(play.moves.len() - 1);
        holds.then_some((Motif::PinnedGuard { by, pinned, behind }, pays_at))
    })
}

/// The piece that moved is taken, and avenged by a friend that stood behind its taker.
pub(super) fn x_ray(play: &Play, ply: usize) -> Found {
    let (at, reply, next) = (play.moves[ply].to(), play.capture(ply + 1)?, play.capture(ply + 2)?);
    let (by, through) = (play.placed(ply, next.from())?, play.placed(ply, reply.from())?);
    let holds = reply.to() == at
        && next.to() == at
        && attacks::between(by.square, at).contains(through.square);
    holds.then_some((Motif::XRay { by, through }, ply + 2))
}
