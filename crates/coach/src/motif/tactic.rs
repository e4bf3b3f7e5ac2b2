//! Names the tricks by which a line of play wins.

use anneau_rules::{Move, Position, Role, Square};

use super::exchange::worth;
use super::kind::{Found, Motif, Tactic};
use super::play::Play;
use super::{attack, guard, line};

/// The main trick may follow this many plies of preparation.
const LATEST_PLY: usize = 4;
/// What it must win, in pawns, unless it is a plain capture.
const LEAST_GAIN: i32 = 2;

/// In the order in which they explain a move that holds several.
const FINDERS: [fn(&Play, usize) -> Found; 10] = [
    line::pinned_guard,
    line::double_check,
    attack::fork,
    line::discovered,
    line::skewer,
    line::pin,
    guard::guard_taken,
    guard::guard_drawn_away,
    attack::trapped,
    line::x_ray,
];

/// The trick by which the army to move wins material in a line of legal moves.
pub fn tactic(start: &Position, line: &[Move]) -> Option<Tactic> {
    main_tactic(&Play::new(start, line), None)
}

/// The same for the line that answers a move, where taking back in a fair trade is no trick.
pub fn reply_tactic(before: &Position, mv: Move, line: &[Move]) -> Option<Tactic> {
    main_tactic(&Play::new(&before.play(mv), line), Some((before, mv)))
}

/// Every trick of a line that is known to win, by mate too, the main one first.
pub fn tactics(before: &Position, lead_in: Move, line: &[Move]) -> Vec<Tactic> {
    let (play, lead_in) = (Play::new(&before.play(lead_in), line), Some((before, lead_in)));
    let main = main_tactic(&play, lead_in);
    let others = tricks(&play, lead_in).into_iter().filter(|&trick| Some(trick) != main);
    let mut all: Vec<_> = main.into_iter().chain(others).collect();
    if !all.iter().any(|trick| matches!(trick.motif, Motif::Pin { .. })) {
        let pin = |ply| Some(describe(&play, ply, line::threatening_pin(&play, ply)?));
        all.extend((0..line.len()).step_by(2).find_map(pin));
    }
    all
}

/// The move before a line, and where it was played.
pub(crate) type LeadIn<'a> = Option<(&'a Position, Move)>;

fn main_tactic(play: &Play, lead_in: LeadIn) -> Option<Tactic> {
    let capture = first_capture(play, lead_in).filter(|capture| match capture.motif {
        // A piece that costs much to take was bait, and not left hanging.
        Motif::Hanging { victim } => capture.gain >= (worth(victim.piece.role) - 1).max(1),
        _ => capture.gain > 0,
    });
    // Taking a free piece needs no trick, whatever else the move happens to do.
    let is_enough = |tactic: &Tactic| {
        tactic.taken.is_some_and(|piece| piece.role != Role::Pawn)
            && tactic.gain >= LEAST_GAIN
            && line::pinned_guard(play, 0).is_none()
    };
    let is_main = |trick: &Tactic| trick.ply <= LATEST_PLY && trick.gain >= LEAST_GAIN;
    capture
        .filter(is_enough)
        .or_else(|| tricks(play, lead_in).into_iter().find(is_main))
        .or(capture)
}

/// The first move, if it simply takes something at a profit.
pub(crate) fn first_capture(play: &Play, lead_in: LeadIn) -> Option<Tactic> {
    let ends_fair_trade = lead_in.is_some_and(|(before, mv)| {
        before.captured(mv).map(worth) >= Some(worth(before.mover(mv).role))
            && play.moves.first().is_some_and(|reply| reply.to() == mv.to())
    });
    Some(describe(play, 0, attack::plain_capture(play, 0).filter(|_| !ends_fair_trade)?))
}

/// The first move, if it forks, and a victim falls sooner or later to whichever piece.
pub(crate) fn standing_fork(play: &Play) -> Option<Tactic> {
    Some(describe(play, 0, attack::fork_paid(play, 0, |_| true)?))
}

/// Every motif but the plain capture, the earliest first. Those that only prepare another, or
/// crown it, come last.
pub(crate) fn tricks(play: &Play, lead_in: LeadIn) -> Vec<Tactic> {
    let just_taken_on = |ply: usize| -> Option<Square> {
        match ply.checked_sub(1) {
            Some(previous) => play.capture(previous).map(Move::to),
            None => lead_in.filter(|(before, mv)| before.is_capture(*mv)).map(|(_, mv)| mv.to()),
        }
    };
    let (mut tricks, mut lesser) = (Vec::new(), Vec::new());
    for ply in (0..play.moves.len()).step_by(2) {
        let in_between = just_taken_on(ply).and_then(|at| attack::in_between(play, ply, at));
        let found = FINDERS.iter().filter_map(|find| find(play, ply)).chain(in_between);
        tricks.extend(found.map(|found| describe(play, ply, found)));
        let found = [guard::lure, attack::promotion].into_iter().filter_map(|find| find(play, ply));
        lesser.extend(found.map(|found| describe(play, ply, found)));
    }
    [tricks, lesser].concat()
}

fn describe(play: &Play, ply: usize, (motif, pays_at): (Motif, usize)) -> Tactic {
    let (mv, (gain, length)) = (play.moves[ply], play.settle(pays_at + 1));
    let (mover, taken) = (play.positions[ply].mover(mv), play.taken(ply));
    Tactic { motif, ply, mv, mover, taken, is_check: play.gives_check(ply), pays_at, gain, length }
}
