//! A move that changes the result of a small ending.

use std::cmp::Ordering;

use anneau_engine::Score;
use anneau_rules::Position;

use crate::judgement::JudgedMove;
use crate::outlook::{WON_ENDING, men};
use crate::theory::Theory;

/// With more men, a search cannot be trusted to tell a win from a draw.
const MOST_MEN: u32 = 5;

/// For the mover, with best play. `Greater` is a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reversal {
    pub was: Ordering,
    pub is: Ordering,
}

impl Reversal {
    pub(crate) fn of(judgement: &JudgedMove) -> Option<Reversal> {
        let (was, is) = (result(judgement.before.score)?, result(judgement.score())?);
        let soon = positions_ahead(judgement).last()?;
        (was > is && men(&soon) <= MOST_MEN).then_some(Reversal { was, is })
    }
}

fn result(score: Score) -> Option<Ordering> {
    match score.centipawns() {
        -30..=30 => Some(Ordering::Equal),
        lead => (lead.abs() >= WON_ENDING).then(|| lead.cmp(&0)),
    }
}

/// How much of the line is shown: enough for a trade to end.
pub(crate) const PLIES_SHOWN: usize = 5;

fn positions_ahead(judgement: &JudgedMove) -> impl Iterator<Item = Position> {
    let line = judgement.after.line.iter().take(PLIES_SHOWN);
    let later = line.scan(judgement.result(), |position, &mv| {
        *position = position.play(mv);
        Some(*position)
    });
    [judgement.result()].into_iter().chain(later)
}

/// The rule that the better move followed.
pub(super) fn theory_missed(judgement: &JudgedMove) -> Option<Theory> {
    Theory::of_move(judgement.position(), judgement.best(), Some(judgement.played))
}

/// The rule that now works against the mover.
pub(super) fn theory_allowed(judgement: &JudgedMove) -> Option<Theory> {
    let (position, result) = (judgement.position(), judgement.result());
    let by_reply = || Theory::of_move(&result, *judgement.after.line.first()?, None);
    Theory::of_pawn_let_go(position, judgement.played, judgement.best())
        .or_else(|| by_reply().filter(|it| matches!(it, Theory::Opposition { .. })))
}

/// The rule that decides the ending now on the board, or the one that a trade is about to leave.
pub(super) fn theory_of_material(judgement: &JudgedMove, reversal: Reversal) -> Option<Theory> {
    let army = judgement.position().turn();
    let is_drawn = reversal.is == Ordering::Equal;
    let later = |position: Position| {
        let corner =
            Theory::of_material(&position).filter(|it| matches!(it, Theory::Corner { .. }));
        corner.or_else(|| Theory::of_lone_minor(&position, army)).filter(|_| is_drawn)
    };
    Theory::of_material(&judgement.result()).or_else(|| positions_ahead(judgement).find_map(later))
}
