//! Which move to advise: of two that are about as good, the one that a child can understand.

use anneau_engine::{Limits, Score, Searcher};
use anneau_rules::{History, Move};

use super::purpose::{Purpose, offered};
use crate::cause::SHORT_MATE;
use crate::judgement::{Outlook, expected_score, searcher};
use crate::motif::tactic;
use crate::victims::net_prize;

const NODES: u64 = 150_000;
/// What a plainer move may cost, in centipawns.
const PRICE_OF_PLAINNESS: i32 = 35;
/// What taking a free piece at once may cost in expected score: in a won game, a quicker win.
const PRICE_OF_TAKING: f32 = 0.03;
/// In pawns: more than a child would pass by.
const FREE_PIECE: i32 = 3;

pub(super) fn advice(history: &History) -> Outlook {
    let (position, mut searcher) = (history.position(), searcher());
    let best = Outlook::search(&mut searcher, history, NODES);
    let Some(&first) = best.line.first() else { return best };
    if matches!(best.score, Score::Mate(..=SHORT_MATE)) {
        return best;
    }

    let least = FREE_PIECE.max(net_prize(position, first) + 1);
    let taking = best_of(&mut searcher, history, |mv| net_prize(position, mv) >= least);
    let floor = expected_score(best.score) - PRICE_OF_TAKING;
    if let Some(taking) = taking.filter(|it| expected_score(it.score) >= floor) {
        return taking;
    }
    if best.mate().is_some() || tactic(position, &best.line).is_some() {
        return best;
    }

    let plainness =
        |mv: Move| (offered(position, mv).is_none(), Purpose::of(position, mv).is_taught());
    let (bar, floor) = (plainness(first), best.score.centipawns() - PRICE_OF_PLAINNESS);
    let plainer = best_of(&mut searcher, history, |mv| plainness(mv) > bar);
    plainer.filter(|it| it.score.centipawns() >= floor).unwrap_or(best)
}

fn best_of(
    searcher: &mut Searcher,
    history: &History,
    is_wanted: impl Fn(Move) -> bool,
) -> Option<Outlook> {
    let root_moves: Vec<_> =
        history.position().legal_moves().iter().copied().filter(|&mv| is_wanted(mv)).collect();
    if root_moves.is_empty() {
        return None;
    }
    let lines = searcher.search(history, &Limits { root_moves, ..Limits::nodes(NODES) }).lines;
    lines.into_iter().next().map(|line| Outlook { score: line.score, line: line.moves })
}
