//! The review of a game: a verdict and a sentence for every move, then what mattered most.
//!
//! A game is cut into stretches that are judged apart, on node budgets. Any number of threads
//! thus give the same review, and the first stretch can be shown while the others are searched.

mod accuracy;
mod highlights;
mod reviewed;

use std::ops::Range;

use anneau_rules::{History, Move};

pub use accuracy::accuracy;
pub use highlights::{done_well, moments};
pub use reviewed::ReviewedMove;

use crate::cause::Cause;
use crate::judgement::{JudgedMove, MoveQuality};
use crate::outlook::{LazySearcher, Outlook, searcher};

const STRETCH_PLIES: usize = 8;
/// Short, so that there is something to show at once.
const FIRST_STRETCH_PLIES: usize = 2;
const FIRST_LOOK_NODES: u64 = 18_000;
/// Before any blame or praise.
const SECOND_LOOK_NODES: u64 = 55_000;
/// Before a move is called a mistake that is not plainly one.
const THIRD_LOOK_NODES: u64 = 180_000;
const SUSPECT_FALL: f32 = 0.05;
const DOUBTFUL_LOSS: Range<f32> = 0.11..0.22;

/// The plies of each stretch of a game, in order.
pub fn stretches(game: &History) -> Vec<Range<usize>> {
    let plies = game.moves().len();
    let ends = (FIRST_STRETCH_PLIES..).step_by(STRETCH_PLIES);
    ends.map(|end| end.saturating_sub(STRETCH_PLIES)..end.min(plies))
        .take_while(|stretch| !stretch.is_empty())
        .collect()
}

/// Reviews one of the [`stretches`] of a game, or only its end if `is_stopped` comes true.
pub fn review_stretch(
    game: &History,
    plies: Range<usize>,
    is_stopped: impl Fn() -> bool,
) -> Vec<ReviewedMove> {
    let mut history = game.clone();
    while history.moves().len() > plies.end {
        history.undo();
    }
    // Backward, so that each search finds in the table what really came next.
    let mut searcher = searcher();
    let mut after = Outlook::search(&mut searcher, &history, FIRST_LOOK_NODES);
    let mut reviewed = Vec::new();
    for _ in plies.take_while(|_| !is_stopped()) {
        let Some(played) = history.undo() else { break };
        let before = Outlook::search(&mut searcher, &history, FIRST_LOOK_NODES);
        let mut judgement = JudgedMove { history: history.clone(), played, before, after };
        reviewed.push(examine(&mut searcher, &mut judgement));
        after = judgement.before;
    }
    reviewed.reverse();
    reviewed
}

/// Why a legal move in the present position works or fails, with the line that shows it.
pub fn explain_move(history: &History, mv: Move) -> ReviewedMove {
    let mut searcher = searcher();
    let mut judgement = JudgedMove::search(&mut searcher, history, mv, SECOND_LOOK_NODES);
    examine(&mut searcher, &mut judgement)
}

/// Looks as deep as the move deserves.
fn examine(searcher: &mut LazySearcher, judgement: &mut JudgedMove) -> ReviewedMove {
    let is_suspect = |it: &JudgedMove| it.fall() >= SUSPECT_FALL || Cause::of(it).is_some();
    if !is_suspect(judgement) {
        let aim = reviewed::aim(searcher, judgement);
        if aim.as_ref().is_none_or(|aim| aim.merit() == 0) {
            return ReviewedMove::sound(judgement, aim);
        }
        judgement.deepen_after(searcher, SECOND_LOOK_NODES);
    }
    if is_suspect(judgement) {
        judgement.deepen(searcher, SECOND_LOOK_NODES);
    }
    if DOUBTFUL_LOSS.contains(&judgement.loss()) {
        judgement.deepen(searcher, THIRD_LOOK_NODES);
    }
    if is_suspect(judgement) && !judgement.is_best() {
        // The move before this one is judged by the best line, and not by the plainest.
        let mut shown = judgement.clone();
        shown.prepare_lines(searcher);
        let cause = Cause::of(&shown);
        if cause.is_some() || shown.quality() > MoveQuality::Good {
            return ReviewedMove::fault(searcher, &shown, cause);
        }
    }
    ReviewedMove::sound(judgement, reviewed::aim(searcher, judgement))
}
